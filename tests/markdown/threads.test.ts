import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, renderMarkdown } from "gamereel";
import { describe, expect, it } from "vitest";
import { filesIn, folderWith, scratch } from "../support/folders.js";
import { SLOW } from "../support/tags.js";

const block = (...lines) => ["```gamereel", ...lines, "```\n"].join("\n");
/** It keeps one thread busy until the other has started. */
const LONG = block("game: sprouts", "n: 12", "format: svg");
const small = (index, ...lines) => block("game: sprouts", "n: 2", `seed: ${index}`, "size: 320x240", ...lines);
const FIELDS = ["dark: true", "format: gif", "format: player", "title: $n^2$", "edgeLabels: true", "format: png"];
const SMALL = Array.from({ length: 12 }, (_, index) => small(index, FIELDS[index % FIELDS.length]));

function postOf(blocks) {
  const post = join(folderWith({ "post.md": blocks.join("\n") }), "post.md");
  return async (options) => {
    const out = scratch();
    const warnings = [];
    const outcome = await renderMarkdown(post, {
      output: join(out, "post.md"),
      onWarning: (warning) => warnings.push(warning),
      ...options,
    }).catch((error) => ({ error }));
    const files = filesIn(out).map((name) => [name, readFileSync(join(out, name), "base64")]);
    const drawn = outcome.drawn?.map(({ path }) => path.slice(out.length));
    return { error: outcome.error, drawn, warnings, files };
  };
}

describe("a post on several threads", () => {
  it("has the files, the warnings and the order that it has on one", SLOW, async () => {
    const render = postOf([LONG, ...SMALL]);
    const shared = await render({ jobs: 2 });
    expect(shared.error).toBeUndefined();
    expect(shared.warnings).toHaveLength(2);
    expect(shared).toEqual(await render({ jobs: 1 }));
  });

  it("tells of the first block that fails, whichever fails sooner, and writes nothing", SLOW, async () => {
    const late = block("game: sprouts", "n: 14", "format: svg", "at: 99");
    const soon = small(1, "moves: 9(9)9");
    for (const [blocks, cause] of [
      [[late, soon, ...SMALL], /post\.md:1 .*at 99/],
      [[LONG, soon, late, ...SMALL], /post\.md:7 .*9\(9\)9/],
    ]) {
      const { error, files } = await postOf(blocks)({ jobs: 2 });
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(cause);
      expect(files).toEqual([]);
    }
  });

  it("stops with its signal's reason, and writes nothing", async () => {
    const stop = new AbortController();
    const reason = new Error("enough");
    const render = postOf([LONG, ...SMALL]);
    const { error, files } = await render({ jobs: 2, signal: stop.signal, onProgress: () => stop.abort(reason) });
    expect(error).toBe(reason);
    expect(files).toEqual([]);
  });
});
