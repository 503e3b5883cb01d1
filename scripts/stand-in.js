// This is bundled in place of each package of on-use.js.
import { createRequire } from "node:module";
import { lazy } from "../src/base/lazy.ts";
import { packageFile } from "../src/run/node/package-files.ts";

/** Acts as a function or a class that a file of dist/ exports. */
export function standIn(file, name) {
  const real = lazy(() => createRequire(import.meta.url)(packageFile(file))[name]);
  // Only a plain function can be both called and constructed.
  function target() {}
  return new Proxy(target, {
    apply: (_, self, values) => Reflect.apply(real(), self, values),
    construct: (_, values) => Reflect.construct(real(), values),
    get: (_, key) => real()[key],
  });
}
