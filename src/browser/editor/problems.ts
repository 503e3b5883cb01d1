// A message of gamereel's, with its place in the scene's text set apart.

import { TEXT_FILE } from "../../pipeline/from-text.js";

/** Lines and columns count from 1. */
export interface Problem {
  message: string;
  line?: number;
  column?: number;
  /** Of the shot or panel that the message starts with, for a fault that shows only in play. */
  field?: string;
  /** The work failed for a cause that is not the scene's, such as a part that did not load. */
  isFailure?: boolean;
}

const FILE = TEXT_FILE.replace(".", "\\.");
/** At the start of a message, or in brackets after a beat of a story. */
const PLACE = new RegExp(`^${FILE}(?::(\\d+):(\\d+))?:? +| \\(${FILE}:(\\d+):(\\d+)\\)`);

export function problemOf(told: string, field?: string): Problem {
  const [line, column] = PLACE.exec(told)?.slice(1).filter(Boolean).map(Number) ?? [];
  return { message: told.replace(PLACE, ""), ...(line && { line, column }), ...(field && { field }) };
}
