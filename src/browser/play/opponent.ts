// The solver, in a worker of its own so that the page never waits for it.
import { InputError, messageOf } from "../../base/errors.js";
import type { Outcome } from "../../base/players.js";
import { seededRandom } from "../../base/random.js";
import {
  type Edition,
  lineAfter,
  MOST_MOVES_SEARCHED,
  openingAt,
  type Start,
} from "../../formats/page/playable/data.js";
import { lastTurn, type Playthrough } from "../../game/playthrough.js";
import { randomMoveOf, type Turn, turnAfter } from "../../game/rules.js";
import { checkSolvable, solverFor } from "../../solve/solver.js";

/** What the page may ask of a game. Moves come and go in its notation. */
type Questions = Awaited<ReturnType<typeof questionsOf>>;
type Question = keyof Questions;
type Request = { start: Start; script?: string } | { question: Question; moves: string[] };
type Reply = { answer: unknown } | { fault: string };

async function questionsOf(opening: Playthrough) {
  const { game, setup } = opening;
  const solver = await solverFor(game, setup, {});
  const random = seededRandom(1);
  const best = ({ state, mover }: Turn<unknown>): Promise<unknown> =>
    solver.choose(solver.strongest, state, random, mover);
  return {
    async isSolvable(line: Playthrough): Promise<boolean> {
      try {
        await checkSolvable(game, setup, lastTurn(line), { moves: MOST_MOVES_SEARCHED, refusal: () => "" });
        return true;
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    },
    /** Solves the position while the reader is still looking at it. */
    async prepare(line: Playthrough): Promise<void> {
      if (!line.finished) await best(lastTurn(line));
    },
    best: async (line: Playthrough) => game.formatMove(lastTurn(line).state, await best(lastTurn(line))),
    async random(line: Playthrough) {
      const { state } = lastTurn(line);
      return game.formatMove(state, randomMoveOf(game, setup, state, Math.random));
    },
    /** How best play ends from here, and the moves that keep to that, by their places in the list of moves. */
    async hints(line: Playthrough): Promise<{ leader: Outcome; moves: number[] }> {
      const turn = lastTurn(line);
      const hints = { leader: await solver.result(turn), moves: [] as number[] };
      if (hints.leader !== turn.mover && hints.leader !== "draw") return hints;
      for (const [index, move] of [...game.moves(turn.state)].entries()) {
        if ((await solver.result(turnAfter(game, turn, move))) === hints.leader) hints.moves.push(index);
      }
      return hints;
    },
    /** How best play ends from each position since the reader took over. */
    async leaders({ states, movers }: Playthrough): Promise<Outcome[]> {
      const leaders: Outcome[] = [];
      for (let at = opening.moves.length; at < states.length; at++)
        leaders[at] = await solver.result({ state: states[at], mover: movers[at] });
      return leaders;
    },
  };
}

/** The worker's side. It answers in the order of asking. */
export function serve(edition: Edition): void {
  let opening: Playthrough;
  let questions: Questions;
  let queue: Promise<unknown> = Promise.resolve();
  const answer = async (request: Request): Promise<unknown> => {
    if ("question" in request) return questions[request.question](lineAfter(opening, request.moves));
    opening = openingAt(request.start, edition, request.script);
    questions = await questionsOf(opening);
    return undefined;
  };
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    queue = queue
      .then(() => answer(data))
      .then((answer) => self.postMessage({ answer }))
      // Each request must get one reply, even where its answer cannot be sent, or all later ones would be misread.
      .catch((error) => self.postMessage({ fault: messageOf(error) }));
  };
}

/** The page's side. Its worker starts at the first question. */
export class Opponent {
  private worker: Worker | undefined;
  private readonly waiting: ((reply: Reply) => void)[] = [];

  /** `code` is the text of the page's own script, and `script` that of the scene. */
  constructor(
    private readonly code: string,
    private readonly start: Start,
    private readonly script?: string,
  ) {}

  ask<Name extends Question>(question: Name, moves: string[]): ReturnType<Questions[Name]> {
    const answer = new Promise((resolve, reject) => {
      this.worker ??= this.started();
      this.waiting.push((reply) => ("fault" in reply ? reject(new Error(reply.fault)) : resolve(reply.answer)));
      this.worker.postMessage({ question, moves });
    });
    return answer as ReturnType<Questions[Name]>;
  }

  /** Frees the worker. Open questions fail with `fault`, and a later one starts it again. */
  stop(fault = "it was stopped."): void {
    // An event that is on its way must not be taken for one from the next worker.
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    for (const settle of this.waiting.splice(0)) settle({ fault });
  }

  private started(): Worker {
    const address = URL.createObjectURL(new Blob([this.code], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    worker.onerror = ({ message }) => this.stop(message || "this site must allow workers from blob: addresses.");
    this.waiting.push((reply) => {
      URL.revokeObjectURL(address);
      if ("fault" in reply) this.stop(reply.fault);
    });
    worker.postMessage({ start: this.start, script: this.script });
    return worker;
  }
}
