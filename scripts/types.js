// Writes the declarations that the public entries reach. The rest would take 2 MB of each install.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

const FOLDER = "dist/types";

rmSync(FOLDER, { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--emitDeclarationOnly"], { stdio: "inherit" });

const reached = new Set(["index.d.ts", "remark.d.ts"].map((name) => join(FOLDER, name)));
for (const file of reached) {
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]*)\.js"/g)) {
    reached.add(join(dirname(file), `${path}.d.ts`));
  }
}
for (const file of readdirSync(FOLDER, { recursive: true }).map((name) => join(FOLDER, name))) {
  if (file.endsWith(".d.ts") && !reached.has(file)) rmSync(file);
}
