// Runs whole processes, and measures their time and peak memory.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Measure {
  seconds: number;
  megabytes: number;
}

/** A program and its arguments. It writes its peak memory, in kilobytes, to descriptor 3. */
export type Command = string[];

export const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** With that variable, Node reads a file of certificates as it starts, which is no work of the program's. */
export const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const PYTHON = process.env.GAMEREEL_PYTHON ?? "python3";
const PYTHON_WRAPPER = `import os, resource, runpy, sys
sys.argv.pop(0); sys.path.insert(0, os.path.dirname(sys.argv[0])); sys.dont_write_bytecode = True
runpy.run_path(sys.argv[0], run_name="__main__")
peak = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
os.write(3, b"%d" % (peak // 1024 if sys.platform == "darwin" else peak))`;

/** `root` is the folder of a built gamereel. */
export function gamereel(args: string[], root = here("..")): Command {
  return [process.execPath, "-r", here("peak-memory.cjs"), join(root, "dist/cli.js"), ...args];
}

/** Undefined where the peer's packages are not installed. */
export function pythonPeer(script: string, packages: string, args: string[]): Command | undefined {
  if (spawnSync(PYTHON, ["-c", `import ${packages}`]).status !== 0) return undefined;
  return [PYTHON, "-c", PYTHON_WRAPPER, here(`peers/${script}`), ...args];
}

export function measured([program, ...args]: Command): Measure {
  const start = performance.now();
  const { status, output, error } = spawnSync(program, args, {
    env: ENVIRONMENT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? output[2]}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

/** The median time, and the largest peak. */
export function typical(runs: readonly Measure[]): Measure {
  const seconds = median(runs.map((run) => run.seconds));
  return { seconds, megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)) };
}
