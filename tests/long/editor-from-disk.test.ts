import { expect } from "vitest";
import { inChromiumAndFirefox, inWebKit } from "../support/browser.js";
import { downloaded, editorAddress, openEditor, pictured, press, shownText, typeAtEnd } from "../support/editor.js";

async function worksFromDisk(visit) {
  const address = await editorAddress("file");
  const page = await openEditor(visit, `game: polytree\nn: 3\nmoveTime: 0\ntitle: From a link\n`, { address });
  expect(await pictured(page)).toBe("From a link");
  await typeAtEnd(page, "#1");
  const again = await openEditor(visit, undefined, { address });
  expect(await shownText(again)).toMatch(/From a link\n#1$/);
  const { bytes } = await downloaded(again, () => press(again, "Download GIF"));
  expect(bytes.toString("latin1", 0, 6)).toBe("GIF89a");
}

const FROM_DISK = "opens a link, keeps an edit and gives a GIF, as one file on a disk";
inChromiumAndFirefox(FROM_DISK, worksFromDisk);
inWebKit(FROM_DISK, worksFromDisk);
