import type { YAMLError } from "yaml";
import { InputError, messageOf } from "../../base/errors.js";
import { KEEP_BACKSLASHES } from "../../base/values.js";
import { colonHint } from "../../scene/fields/schema.js";
import { placeIn, type SceneDocument } from "./text-file.js";
import { offsetIn, yamlTree } from "./yaml-tree.js";

export function readYaml(path: string, saved: string): SceneDocument {
  const fault = (offset: number | undefined, message: string): Error =>
    new InputError(placeIn(path, saved, offset) + message);
  const { document, asSaved } = yamlTree(saved, fault, describeError);
  try {
    return {
      data: document.toJS({ maxAliasCount: -1 }),
      offsetOf(fieldPath) {
        const offset = offsetIn(document.contents, fieldPath);
        return offset && asSaved(offset);
      },
    };
  } catch (error) {
    throw fault(undefined, `this is not valid YAML: ${messageOf(error)}.`);
  }
}

function describeError({ code, message, pos }: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf("\n", pos[0] - 1) + 1).split("\n")[0];
  if (colonHint(line)) return `this is not valid YAML.${colonHint(line)}`;
  if (/\bmark *: +[!?]/.test(line)) return 'in YAML a mark needs quotes, as in mark: "?".';
  if (code === "MULTIPLE_DOCS") return "a second scene starts here. Give it a file of its own, or use shots.";
  const isQuoted = /["']/.test(text.slice(pos[0]).split("\n")[0]);
  const hint =
    code === "BAD_DQ_ESCAPE" ? ` ${KEEP_BACKSLASHES}` : isQuoted ? "" : " Text with a colon or braces needs quotes.";
  return `this is not valid YAML: ${message}.${hint}`;
}
