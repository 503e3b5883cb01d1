import { InputError } from "./errors.js";
import { count, grouped } from "./wording.js";

/** Each is checked before the work that it bounds. The games and solvers state their own. */
export const LIMITS = {
  fileBytes: 4 * 2 ** 20,
  /** Of a file that is dropped on the editor, or of all that a zip holds. */
  droppedBytes: 100 * 2 ** 20,
  nesting: 32,
  values: 500_000,
  textLength: 2000,
  jobs: 64,
  panels: 36,
  shots: 200,
  outputs: 50,
  job: 100_000,
  movesDrawn: 10_000,
  storySteps: 1000,
  variations: 8,
  ghosts: 60,
  seconds: 3600,
  fps: 120,
  leastSide: 64,
  side: 8192,
  pixels: 4096 * 4096,
} as const;

/** Laying out a board, a card or a figure costs about as much as this many positions. */
const POSITIONS_A_BOARD = 50;

/** The limit on a whole job. Both counts are over all of its outputs, shots and panels. */
export function checkJobSize(boards: number, positions = 0): void {
  if (POSITIONS_A_BOARD * boards + positions <= LIMITS.job) return;
  throw new InputError(
    `this job is past the limit of ${grouped(LIMITS.job)} positions over all its outputs, shots and panels, where each ` +
      `of its ${count(boards, "board")} counts as ${POSITIONS_A_BOARD} more. Split the scene, or give maxMoves.`,
  );
}
