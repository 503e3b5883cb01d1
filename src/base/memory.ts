// Keeps work from one run of the pipeline to the next, for a scene that is being edited or drawn in several ways.

import type { Task } from "./task.js";

interface Entry {
  result: unknown;
  /** They are given again each time that the result is. */
  warnings: string[];
  /** What was remembered on the way to this, which must last as long. */
  parts: Entry[];
  lastRun: number;
}

/** Work is kept while one of this many last runs used it, or the last run that succeeded. */
const RUNS_KEPT = 3;

const memories = new WeakMap<Task, Memory>();

export class Memory {
  private readonly entries = new Map<string, Entry>();
  private readonly numbers = new WeakMap<object, number>();
  private numbered = 0;
  private runs = 0;
  private lastGood = new Set<Entry>();
  /** The work that is under way, from the outermost. */
  private readonly open: Entry[] = [];
  /** A result may hold the task that it was made with, so all runs share one. */
  private readonly task: Task = {};

  constructor() {
    memories.set(this.task, this);
  }

  get size(): number {
    return this.entries.size;
  }

  /** One at a time. `work` must give the task on to all that it calls. */
  async run<Result>(given: Task, work: (task: Task) => Promise<Result>): Promise<Result> {
    const run = ++this.runs;
    const onWarning = (message: string): void => {
      for (const { warnings } of this.open) warnings.push(message);
      given.onWarning?.(message);
    };
    Object.assign(this.task, { signal: given.signal, onProgress: given.onProgress, jobs: given.jobs, onWarning });
    try {
      const result = await work(this.task);
      this.lastGood = new Set([...this.entries.values()].filter(({ lastRun }) => lastRun === run));
      return result;
    } finally {
      for (const [key, entry] of this.entries) {
        if (entry.lastRun <= run - RUNS_KEPT && !this.lastGood.has(entry)) this.entries.delete(key);
      }
    }
  }

  async recall<Result>(subject: object, question: unknown, compute: () => Promise<Result>): Promise<Result> {
    if (!this.numbers.has(subject)) this.numbers.set(subject, ++this.numbered);
    const key = `${this.numbers.get(subject)} ${JSON.stringify(question)}`;
    const known = this.entries.get(key);
    const entry = known ?? (await this.computed(compute));
    if (known) for (const warning of known.warnings) this.task.onWarning?.(warning);
    this.entries.set(key, entry);
    this.open.at(-1)?.parts.push(entry);
    this.use(entry);
    return entry.result as Result;
  }

  private async computed(compute: () => Promise<unknown>): Promise<Entry> {
    const entry: Entry = { result: undefined, warnings: [], parts: [], lastRun: this.runs };
    this.open.push(entry);
    try {
      entry.result = await compute();
      return entry;
    } finally {
      this.open.pop();
    }
  }

  private use(entry: Entry): void {
    entry.lastRun = this.runs;
    for (const part of entry.parts) this.use(part);
  }
}

/** A game of one's own, or a caption that is a function. A memory cannot tell two of those apart. */
export function holdsCode(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== "object" || seen.has(value)) return typeof value === "function";
  seen.add(value);
  return Object.values(value ?? {}).some((part) => holdsCode(part, seen));
}

export function hasMemory(task: Task): boolean {
  return memories.has(task);
}

/**
 * The result of an earlier run, if the task is that of a memory. It must follow from `subject`, which is compared by
 * identity, and `question`, which is plain data. Nothing may change it afterwards.
 */
export function remembered<Result>(
  task: Task,
  subject: object,
  question: unknown,
  compute: () => Promise<Result>,
): Promise<Result> {
  return memories.get(task)?.recall(subject, question, compute) ?? compute();
}
