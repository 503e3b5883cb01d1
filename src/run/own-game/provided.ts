// The values that a page need not copy, as it has them by name, and those that it can never have.
import { createRequire } from "node:module";
import { sep } from "node:path";
import { runInNewContext } from "node:vm";
import { PAGE_LIBRARY } from "../../formats/page/playable/library.js";

const WEB_NAMES = "console structuredClone TextEncoder TextDecoder URL performance crypto atob btoa setTimeout";
const NODE_MODULES = "assert child_process crypto fs fs/promises module os path url util";

/** The globals that both Node and a browser have, beyond those of JavaScript itself. */
export function webGlobals(): Record<string, unknown> {
  return Object.fromEntries(WEB_NAMES.split(" ").map((name) => [name, Reflect.get(globalThis, name)]));
}

export class Provided {
  readonly globals = new Set<string>(runInNewContext("Object.getOwnPropertyNames(globalThis)", webGlobals()));
  /** An expression for each value. */
  readonly expressions = new Map<unknown, string>();
  readonly onlyInNode = new Set<unknown>([process, process.env]);
  /** The statement that each ES package's expressions need, by the name that it declares. */
  readonly imports = new Map<string, string>();

  constructor() {
    this.expressions.set(globalThis, "globalThis");
    for (const name of this.globals) this.add(Reflect.get(globalThis, name), name, 2);
    this.add(PAGE_LIBRARY, 'require("gamereel")', 2);
    for (const name of NODE_MODULES.split(" ")) {
      const module = process.getBuiltinModule(name);
      for (const value of [module, ...membersOf(module).map(([, member]) => member)]) this.onlyInNode.add(value);
    }
    for (const [path, module] of Object.entries(createRequire(import.meta.url).cache)) {
      if (path.includes(`${sep}node_modules${sep}`)) this.addPackage(path, module?.exports);
    }
  }

  /** A package is bundled from its files, so that it keeps its licence notice. */
  private addPackage(path: string, exported: unknown): void {
    const isEsModule = Object(exported)[Symbol.toStringTag] === "Module";
    const name = isEsModule ? `$package${this.imports.size}$` : `require(${JSON.stringify(path)})`;
    if (isEsModule) this.imports.set(name, `import * as ${name} from ${JSON.stringify(path)};`);
    this.add(exported, name, 2);
  }

  private add(value: unknown, expression: string, depth: number): void {
    if ((Object(value) !== value && typeof value !== "symbol") || this.expressions.has(value)) return;
    // A package may export one of Node's own values, which a page still cannot have.
    if (this.onlyInNode.has(value)) return;
    this.expressions.set(value, expression);
    if (depth === 0) return;
    for (const [key, member] of membersOf(value)) this.add(member, `${expression}[${JSON.stringify(key)}]`, depth - 1);
  }
}

/** No getter is run. */
function membersOf(value: unknown): [string, unknown][] {
  // A package may export the memory of its WebAssembly, with millions of keys.
  if (ArrayBuffer.isView(value)) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(value)).map(([key, property]) => [key, property.value]);
}
