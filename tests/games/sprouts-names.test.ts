import { describe, expect, it } from "vitest";
import { range } from "../../src/base/geometry.js";
import { brussels } from "../../src/games/brussels/index.js";
import { sprouts } from "../../src/games/sprouts/index.js";
import { wordsFor } from "../../src/locales/index.js";
import { recordOf as savedRecord } from "../../src/solve/record.js";
import { playFields } from "../support/play.js";
import { randomGame, read, recordOf } from "./play.js";

describe.each([sprouts, brussels])("names in $name", (game) => {
  it.each([["P,Q,R,S"], ["a,b,c,d"], ["A,Ab,I,II"], ["$v_1$,$\\alpha$,Big Ben,★"], ["é,点,1x,4"]])(
    "%s replay as the same games",
    (list) => {
      const names = list.split(",");
      for (const seed of range(4)) {
        const named = randomGame(game, { n: 4, names }, seed);
        const again = read(game, recordOf(named).join(" "), { n: 4, names });
        expect(again.last).toEqual(named.states.at(-1));
        expect(named.moves).toEqual(randomGame(game, { n: 4 }, seed).moves);
      }
    },
  );

  it.each([
    [{ names: ["A", "B", "A"] }, /"A" is repeated, as names 1 and 3/],
    [{ names: ["$x$", "x"] }, /name 2, "x", and name 1 are both x/],
    [{ names: ["A", "3"] }, /name 2, "3", is a number/],
    [{ names: ["A", "B"], n: 3 }, /2 names for 3/],
    [{ names: ["A", "B"], moves: "A(3)Z" }, /move 1, "A\(3\)Z": there is no \w+ "Z". The names are A and B/],
  ])("%j is refused", async (options, message) => {
    await expect(playFields({ game, ...options }, {})).rejects.toThrow(message);
  });
});

it("names give n, are typed as given or bare, and stay in records, messages and sentences", async () => {
  const names = ["$v_1$", "B", "C"];
  const played = await playFields({ game: "sprouts", names, moves: "$v_1$(4)v1[B] 4(5@C)1" }, {});
  expect(savedRecord(played)).toMatchObject({
    n: 3,
    names,
    moves: ["v_1(4)v_1[B]", expect.stringMatching(/^4\(5@C\)v_1/)],
  });
  expect(sprouts.describeMove(played.states[0], played.moves[0], wordsFor([]))).toContain("from spot $v_1$ back");
  expect(() => read(sprouts, "v1(4)v1[B] B(5)C", { names })).toThrow("spots B and C lie in different regions");
  expect(read(brussels, "Pa-Q.c P-3", { n: 2, names: ["P", "Q"] }).record[0]).toBe("P.a-Q.c");
});

describe("an illegal move", () => {
  const tried = (game, moves, illegal) => playFields({ game, moves, illegal, n: game === sprouts ? 3 : 1 }, {});

  it.each([
    [sprouts, "1(4)1[2]", "2(5)3", "a curve from 2 to 3 would cross another"],
    [sprouts, "1(4)1[2]", "2-3", "a curve from 2 to 3 would cross another"],
    [sprouts, "1(4)1 1(5)2", "1(6)3", "spot 1 has no life left"],
    [sprouts, "1(4)2", "4(5)4", "a loop takes two lives, and spot 4 has one"],
    [brussels, "1a-1c", "1b-1d", "a curve from 1b to 1d would cross another"],
    [brussels, "1a-1c", "1a-2b", "arm 1a is already used"],
    [brussels, "1a-1b 1c-1d", "2-1", "cross 1 has no free arm left"],
    [brussels, "", "1a-1a", "arm 1a cannot take both ends of a curve"],
  ])("says why: %#", async (game, moves, text, why) => {
    const { reason, values } = (await tried(game, moves, text)).illegal;
    expect(wordsFor([]).say(reason, values)).toBe(why);
  });

  it.each([
    [sprouts, "1(4)2", /is legal here/],
    [sprouts, "1(4)9", /there is no spot 9/],
    [sprouts, "1(4)2 1(5)2", /not one Sprouts move/],
    [brussels, "1-1", /is legal here/],
    [brussels, "hello", /not one Brussels move/],
  ])("is refused if it is legal, or no move at all: %#", async (game, text, message) => {
    await expect(tried(game, "", text)).rejects.toThrow(message);
  });
});
