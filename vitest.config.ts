import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const ALL = "tests/**/*.test.ts";
const LONG = "tests/long/*.test.ts";

function project(
  name: string,
  browser: string,
  chosen: { include: string[]; exclude?: string[]; tagsFilter?: string[] },
) {
  return {
    resolve: { alias: { gamereel: fileURLToPath(new URL("src/index.ts", import.meta.url)) } },
    test: {
      name,
      ...chosen,
      tags: [
        { name: "slow", description: "Runs with the long tests alone" },
        { name: "browsers", description: "Runs again in Firefox with the long tests" },
      ],
      provide: { browser },
      // The files of a worker share its modules, its compiled code and its browsers.
      isolate: false,
      unstubEnvs: true,
      // The solvers and layouts make much short-lived garbage.
      execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
      testTimeout: 300_000,
      hookTimeout: 120_000,
    },
  };
}

export default defineConfig({
  test: {
    // A project that had this setting too would ignore --maxWorkers.
    maxWorkers: "100%",
    globalSetup: "tests/support/setup.ts",
    projects: [
      project("main", "Chromium", { include: [ALL], exclude: [LONG], tagsFilter: ["!slow"] }),
      project("slow", "Firefox", { include: [ALL], exclude: [LONG], tagsFilter: ["slow or browsers"] }),
      project("long", "Firefox", { include: [LONG] }),
    ],
  },
});
