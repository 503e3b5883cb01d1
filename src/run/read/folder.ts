import { resolve } from "node:path";
import { InputError } from "../../base/errors.js";
import { quoted } from "../../base/wording.js";
import type { SceneFolder } from "../../pipeline/read/named-files.js";
import { isFile, isInside, withHome } from "../node/paths.js";
import { noteRead } from "./reads.js";

/**
 * Relative names start from `folder`. The absolute path of each file that is named, fonts too, is added to `inputs`.
 * No file outside `root` may be named.
 */
export function folderOnDisk(folder: string, inputs: string[], root?: string): SceneFolder {
  return {
    pathOf(field, typed) {
      const path = resolve(folder, withHome(typed));
      inputs.push(path);
      noteRead(path);
      if (root === undefined || isInside(root, path)) return path;
      throw new InputError(`${field} ${quoted(typed)} is outside ${root}, and a post may read nothing outside it.`);
    },
    hasFile: (typed) => isFile(resolve(folder, withHome(typed))),
  };
}
