import { isFile } from "../node/paths.js";
import { isGameName, isScript, loadScene } from "../read/load.js";
import type { SceneOptions } from "../render.js";
import { SceneProcess } from "../runner/process.js";
import { WatchedRun, type WatchListener, watchScenes } from "../watch/index.js";

/** A preview has one scene to look after, and its author is waiting. */
const POLL_MS = 25;

export interface PreviewOptions extends SceneOptions {
  port?: number;
  onListening(url: string): void;
  /** Each time that the page has something new to show, with the scene's fault if it has one. */
  onChange?(problem?: string): void;
}

/** Serves a scene and follows its changes, until the signal aborts. */
export async function preview(source: string, options: PreviewOptions): Promise<void> {
  const { overrides = {}, jobs, signal, onProgress, onWarning, onChange } = options;
  // A broken scene is worth waiting for, but a misspelt name is not. Loading it says what is wrong, and runs nothing.
  if (!isGameName(source) && !isFile(source)) await loadScene(source);

  // Loaded only now, so that a program which never previews does not wait for them.
  const [{ EditorServer }, { Feed }] = await Promise.all([import("./server.js"), import("./feed.js")]);
  const server = new EditorServer("preview");
  const feed = new Feed(server, source, overrides);
  const runsCode = isScript(source);
  // Starting a process is most of the wait after a save, so the next one is started beforehand.
  let spare: SceneProcess | undefined;
  const settle = (problem?: string): void => {
    feed.update({ problem, working: false });
    // The process may have begun to follow a named file only after the page's copy was read.
    if (!runsCode) feed.sendText();
    onChange?.(problem);
    spare = new SceneProcess(runsCode ? ["--preload"] : []);
  };
  const start = () => {
    const child = spare?.usable ? spare : new SceneProcess();
    spare = undefined;
    const warnings: string[] = [];
    const listener: WatchListener<string | undefined> = {
      jobs,
      onProgress,
      onWarning(message) {
        warnings.push(message);
        onWarning?.(message);
      },
      onStuck(problem) {
        feed.update({ problem });
        onChange?.(problem);
      },
      onFailure: settle,
      onResult(data) {
        if (data) feed.sendDrawing(data);
        else feed.approve();
        settle();
      },
    };
    const job = runsCode ? "previewData" : "checkPreview";
    const run = new WatchedRun({ job, source, options: { overrides } }, listener, child);
    feed.update({ working: true, warnings });
    if (!runsCode) feed.sendText();
    return run;
  };
  options.onListening(await server.listen(options.port));
  try {
    await watchScenes(() => [source], start, signal, POLL_MS);
  } finally {
    await spare?.stop();
    await server.close();
  }
}
