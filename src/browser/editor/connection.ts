// The page's side of one worker, which answers one request at a time.

import type { Progress, Task } from "../../base/task.js";
import { element } from "../dom.js";
import type { Assets, DroppedFiles } from "../host.js";
import type { Unpacked } from "./packing.js";
import type { Answer, Input, RequestName } from "./requests.js";

export type Purpose = "preview" | "download";

export type ToWorker =
  | { kind: "start"; purpose: Purpose; assets: Assets }
  /** Without `files`, the last ones still hold. */
  | { kind: "ask"; name: RequestName; input: unknown; files?: DroppedFiles }
  | { kind: "abort" };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "progress"; progress: Progress }
  | { kind: "warning"; message: string }
  | { kind: "answer"; answer: unknown }
  | { kind: "fault"; name: string; message: string };

const { unpacked } = globalThis as { unpacked?: Unpacked };
const FOLDER = new URL(".", location.href);
const SCRIPT = unpacked?.script ?? scriptInFolder();

/** A worker from a blob keeps the page's Content-Security-Policy. One from an address would have none. */
function scriptInFolder(): string {
  // The page's own policy allows its whole site, as it is written before the folder's place is known.
  const path = FOLDER.pathname.replace(/[^\w/%.~-]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  // That policy holds too, and names the host. This one could not name every kind, such as [::1].
  const folder = `${FOLDER.protocol}//*:*${path}`;
  const content = `script-src ${folder} 'wasm-unsafe-eval'; connect-src ${folder}; worker-src ${folder} blob:`;
  document.head.append(element("meta", { "http-equiv": "Content-Security-Policy", content }));
  const code = `import(${JSON.stringify(`${FOLDER}editor/worker.js`)}).catch(reportError)`;
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

export class Connection {
  hasEnded = false;
  private readonly worker = new Worker(SCRIPT);
  private readonly ready: Promise<unknown>;
  private listener: (message: FromWorker) => void = () => undefined;
  private files: DroppedFiles = {};

  constructor(purpose: Purpose) {
    this.worker.onmessage = ({ data }) => this.listener(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(
        `The editor could not go on (${event.message || "a part did not load"}). Try again, or reload the page.`,
      );
    };
    this.ready = this.answer({}).then(() =>
      this.send({ kind: "start", purpose, assets: unpacked?.assets ?? FOLDER.href }),
    );
    // The first request tells of a failure.
    this.ready.catch(() => undefined);
  }

  /** A request that goes on for `graceMs` after it is aborted ends the worker. */
  async ask<Name extends RequestName>(
    name: Name,
    input: Input<Name>,
    files: DroppedFiles,
    task: Task,
    graceMs = 0,
  ): Promise<Answer<Name>> {
    await this.ready;
    task.signal?.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => {
      this.send({ kind: "abort" });
      timer = setTimeout(() => this.end(), graceMs);
    };
    task.signal?.addEventListener("abort", abort);
    this.send({ kind: "ask", name, input, files: areSame(files, this.files) ? undefined : files });
    this.files = { ...files };
    try {
      return (await this.answer(task)) as Answer<Name>;
    } finally {
      clearTimeout(timer);
      task.signal?.removeEventListener("abort", abort);
    }
  }

  end(message = "The work was stopped."): void {
    this.hasEnded = true;
    this.worker.terminate();
    this.listener({ kind: "fault", name: "SystemError", message });
  }

  private send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private answer({ onProgress, onWarning }: Task): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.listener = (message) => {
        if (message.kind === "progress") onProgress?.(message.progress);
        else if (message.kind === "warning") onWarning?.(message.message);
        else if (message.kind === "fault") reject(Object.assign(new Error(message.message), { name: message.name }));
        else resolve(message.kind === "answer" ? message.answer : undefined);
      };
    });
  }
}

function areSame(one: DroppedFiles, other: DroppedFiles): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}
