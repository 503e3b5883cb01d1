// The entry of the editor's workers.

import { messageOf } from "../../base/errors.js";
import type { Task } from "../../base/task.js";
import { preferLatinSlices } from "../../text/families.js";
import { forgetReads, setAssets, setFiles } from "../host.js";
import type { FromWorker, ToWorker } from "./connection.js";
import { forgetPreviews } from "./preview.js";
import { REQUESTS } from "./requests.js";

let running = new AbortController();

function tell(message: FromWorker): void {
  self.postMessage(message);
}

async function answer(request: (input: never, task: Task) => unknown, input: unknown): Promise<void> {
  running = new AbortController();
  forgetReads();
  const task: Task = {
    signal: running.signal,
    onProgress: (progress) => tell({ kind: "progress", progress }),
    onWarning: (message) => tell({ kind: "warning", message }),
  };
  try {
    tell({ kind: "answer", answer: await request(input as never, task) });
  } catch (error) {
    tell({ kind: "fault", name: Object(error).name, message: messageOf(error) });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    setAssets(data.assets);
    if (data.purpose === "preview" && typeof data.assets === "string") preferLatinSlices();
  } else if (data.kind === "abort") running.abort();
  else {
    if (data.files) {
      setFiles(data.files);
      forgetPreviews();
    }
    void answer(REQUESTS[data.name], data.input);
  }
};
tell({ kind: "ready" });
