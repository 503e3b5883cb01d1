import { deflateRawSync, deflateSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { LIMITS } from "../../../src/base/limits.js";
import { hashOf, textOfHash } from "../../../src/browser/editor/link.js";
import { linkTo } from "../../support/editor.js";

const SCENE = "# Ève's game 🌱\ngame: sprouts\nn: 3\ntitle: <b>$n^2$</b> & more\n";

it("writes links that zlib reads, and reads those that zlib writes", async () => {
  const texts = fc.string({ unit: "grapheme", maxLength: 3000, size: "max" });
  const agrees = async (text) => {
    const hash = await hashOf(text);
    expect(hash).toMatch(/^#1:[\w-]+$/);
    expect(inflateRawSync(Buffer.from(hash.slice(3), "base64url")).toString()).toBe(text);
    expect(await textOfHash(linkTo(text))).toBe(text);
  };
  await fc.assert(fc.asyncProperty(texts, agrees), { seed: 1, numRuns: 20, examples: [[""], [SCENE]] });
});

it("reads a link as mail and chat programs pass it on", async () => {
  const hash = linkTo(SCENE);
  for (const passed of [hash.replace(":", "%3A"), `${hash}==`, `${hash}.`, `${hash}).`]) {
    expect(await textOfHash(passed)).toBe(SCENE);
  }
});

it("refuses a link that is cut short anywhere", async () => {
  const hash = linkTo(SCENE);
  for (let length = 2; length < hash.length; length++) {
    await expect(textOfHash(hash.slice(0, length))).rejects.toThrow("damaged or cut short");
  }
});

it.each([
  ["other letters", "#1:a b+c/", "damaged"],
  ["no version", `#${linkTo(SCENE).slice(3)}`, "damaged"],
  ["zlib's wrapper", `#1:${deflateSync(SCENE).toString("base64url")}`, "damaged"],
  ["bytes that are not UTF-8", linkTo(Buffer.from("title: Ève", "latin1")), "damaged"],
  ["a later version", linkTo(SCENE).replace("1", "2"), "version 2"],
])("refuses a link with %s", async (_, hash, cause) => {
  await expect(textOfHash(hash)).rejects.toThrow(cause);
});

it("takes a scene up to the limit of a file, and stops inflating there", async () => {
  const largest = "#".repeat(LIMITS.fileBytes);
  expect((await textOfHash(linkTo(largest))).length).toBe(LIMITS.fileBytes);
  await expect(textOfHash(linkTo(`${largest}#`))).rejects.toThrow("past the limit of 4 MiB");
  // Its end is missing, which only a reader that went on would find.
  const cut = deflateRawSync(largest.repeat(3)).subarray(0, -10);
  await expect(textOfHash(`#1:${cut.toString("base64url")}`)).rejects.toThrow("past the limit");
});
