// The dialog that gives a link to the scene.

import { listed } from "../../base/wording.js";
import { element } from "../dom.js";
import { hashOf } from "./link.js";
import { copyable, showDialog } from "./notices.js";
import type { Page } from "./page.js";
import { namesFile } from "./text/file-names.js";

/** Some programs cut an address that is longer than this. */
const SAFE_LENGTH = 2000;

export async function showLink(page: Page): Promise<void> {
  const hash = await hashOf(page.text.text);
  const link = location.href.replace(/#.*/s, "") + hash;
  const lacking = Object.keys(await page.files).filter((name) => namesFile(page.text, name));
  const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const cautions = [
    isLocal && "This editor is on your computer, so others cannot open the link. Send them the scene as a file.",
    lacking.length > 0 && `A link holds no files. Send ${listed(lacking, "and")} with it, to be dropped on the page.`,
    link.length > SAFE_LENGTH && "This link is long, and some mail and chat programs may cut it. A file is safer.",
  ].filter((caution) => caution !== false);
  showDialog(
    "Share a link",
    element("p", {}, "The link holds the scene's whole text as it is now, with any notes. Nothing is uploaded."),
    ...cautions.map((caution) => element("p", { class: "remark" }, caution)),
    copyable("Link", link, "Copy the link"),
  );
}
