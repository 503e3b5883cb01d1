// What the page may ask of a worker. Each request takes plain data and a task, and gives plain data.

import type { Task } from "../../base/task.js";
import type { Output } from "../../scene/scene.js";
import type { DroppedFiles } from "../host.js";
import type { MadeGesture, PanelsQuestion } from "./board/requests.js";
import { show } from "./preview.js";

/** What the first picture does not need is imported when it is asked for. */
export const REQUESTS = {
  show,
  sceneInFile: async (name: string) => (await import("./dropped.js")).sceneInFile(name),
  useOfFile: async ({ name, game }: { name: string; game: string }) =>
    (await import("./dropped.js")).useOfFile(name, game),
  packed: async (files: DroppedFiles) => (await import("./dropped.js")).packed(files),
  unpacked: async (name: string) => (await import("./dropped.js")).unpacked(name),
  panelsAt: async (place: PanelsQuestion, task: Task) => (await import("./board/requests.js")).panelsAt(place, task),
  editsFor: async (made: MadeGesture, task: Task) => (await import("./board/requests.js")).editsFor(made, task),
  formats: async () => (await import("./download.js")).formats(),
  download: async ({ text, output }: { text: string; output: string | Output }, task: Task) =>
    (await import("./download.js")).download(text, output, task),
};

export type RequestName = keyof typeof REQUESTS;
export type Input<Name extends RequestName> = Parameters<(typeof REQUESTS)[Name]>[0];
export type Answer<Name extends RequestName> = Awaited<ReturnType<(typeof REQUESTS)[Name]>>;
