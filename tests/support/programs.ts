import { it } from "vitest";
import { findProgram } from "./find-program.js";
import { SLOW } from "./tags.js";

/** Each start of these takes a second or more. */
const SLOW_PROGRAMS = ["ffmpeg", "pdflatex", "soffice"];

/**
 * An `it` for tests that use other programs. Where one is absent, the test is skipped and its name says why.
 * With GAMEREEL_REQUIRE_ALL set, as in CI, it fails instead. `base` is an `it` with fixtures.
 */
export function needs(...programs: string[]) {
  const absent = programs.filter((program) => !findProgram(program)).join(", ");
  const tags = programs.some((program) => SLOW_PROGRAMS.includes(program)) ? SLOW.tags : [];
  return (name, test, { base = it, moreTags = [] } = {}) => {
    const options = { tags: [...tags, ...moreTags] };
    if (!absent) base(name, options, test);
    else if (!process.env.GAMEREEL_REQUIRE_ALL) it.skip(`${name} (needs ${absent})`, options);
    else {
      it(name, options, () => {
        throw new Error(`GAMEREEL_REQUIRE_ALL is set, and PATH lacks ${absent}.`);
      });
    }
  };
}
