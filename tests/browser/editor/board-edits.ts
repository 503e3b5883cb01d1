// Gestures on the editor's board, with no browser: each gives the scene's next text, which is then played afresh.

import { range } from "../../../src/base/geometry.js";
import { playBoardOf } from "../../../src/browser/editor/board/position.js";
import { editsFor, panelsAt } from "../../../src/browser/editor/board/requests.js";
import { SceneText } from "../../../src/browser/editor/text/scene-text.js";
import { shapeAt } from "../../../src/picture/sample.js";
import { outputsOfText } from "../../../src/pipeline/from-text.js";
import { planPreview } from "../../../src/pipeline/plan.js";
import { writtenMoves } from "../../../src/solve/question.js";
import { storyOf } from "../../../src/solve/story-steps.js";

export class Author {
  step = 0;
  panel = 0;

  constructor(public text) {}

  at(step, panel = 0) {
    this.step = step;
    this.panel = panel;
    return this;
  }

  async position() {
    const { panels } = await panelsAt({ text: this.text, step: this.step, withPositions: true }, {});
    return structuredClone(panels[this.panel].position);
  }

  async make(gesture) {
    const { text, panel } = this;
    const { edits, step = this.step } = await editsFor({ text, step: this.step, panel, gesture }, {});
    const written = new SceneText(text);
    written.edit(edits);
    this.text = written.text;
    this.step = step;
  }

  /** The legal moves, each with its text. */
  async choices() {
    const { line } = await playBoardOf(await this.position());
    const state = line.states.at(-1);
    const moves = line.finished ? [] : [...line.game.moves(state)];
    return moves.map((move) => ({ move, text: line.game.formatMove(state, move) }));
  }

  async play(...texts) {
    for (const text of texts) {
      const { move } = (await this.choices()).find((choice) => choice.text === text);
      await this.make({ play: { move } });
    }
  }

  /** Draws with the game's own pointer through some points, and gives the move's text. */
  async draw(points) {
    const { board, line } = await playBoardOf(await this.position());
    board.pointer.press(points[0], 18);
    for (const point of points) board.pointer.drag(point);
    const move = board.pointer.release(points.at(-1));
    await this.make({ play: { move, stroke: board.strokeOf(move) } });
    return line.game.formatMove(line.states.at(-1), move);
  }

  async highlight(kind, name) {
    const { things } = await this.position();
    await this.make({ highlight: things.find((thing) => thing.kind === kind && thing.name === name) });
  }

  /** By the pipeline that the command runs, which remembers nothing. */
  async result() {
    return planPreview(await outputsOfText(this.text), {});
  }

  /** For each step of a board, the moves that lead to it. Those of a variation are in brackets. */
  async lines(shot = 0, panel = 0) {
    const { played } = (await this.result()).slides[shot].boards[panel];
    return storyOf(played).map(({ line, move, depth }) => {
      return "(".repeat(depth) + writtenMoves(line).slice(0, move).join(" ") + ")".repeat(depth);
    });
  }

  /** The shapes of the picture that have this in their data. */
  async shapes(name, step = this.step) {
    const { tracks } = (await this.result()).timeline;
    return tracks.flatMap((track) => shapeAt(track, step) ?? []).filter(({ data }) => data?.[name] !== undefined);
  }
}

/** Points from one to another that bow out to the side, by a share of the way. */
export function arc(from, to, bow, steps = 40) {
  return range(steps + 1).map((step) => {
    const along = step / steps;
    const across = bow * Math.sin(Math.PI * along);
    const x = to.x - from.x;
    const y = to.y - from.y;
    return { x: from.x + along * x - across * y, y: from.y + along * y + across * x };
  });
}
