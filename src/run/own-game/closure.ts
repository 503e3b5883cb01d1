// What a function has captured. JavaScript hides that, so V8's inspector is asked, in this process and with no port.
import { type Runtime, Session } from "node:inspector";

export type Scope = Record<string, unknown>;

export interface Closure {
  /** The values of the variables round the function, innermost scope first, and without the globals. */
  scopes: Scope[];
  /** For what `bind` made: the function, its `this`, and its first arguments. */
  bound?: unknown[];
}

/** The global through which a value passes to the inspector and back. */
const HANDOVER_KEY = "gamereel closure";

export function closureOf(fn: object): Closure {
  const session = new Session();
  const post = <Result>(method: string, parameters: object): Result => {
    let answer: Result | undefined;
    // A session on its own thread answers at once.
    session.post(method, parameters, (_, result) => {
      answer = result as Result;
    });
    return answer as Result;
  };
  const hidden: Record<string, unknown> = {};
  session.connect();
  Reflect.set(globalThis, HANDOVER_KEY, { fn, hidden });
  try {
    const { result } = post<Runtime.EvaluateReturnType>("Runtime.evaluate", {
      expression: `this["${HANDOVER_KEY}"].fn`,
    });
    const { objectId } = result;
    const { internalProperties = [] } = post<Runtime.GetPropertiesReturnType>("Runtime.getProperties", {
      objectId,
      ownProperties: true,
    });
    for (const { name, value } of internalProperties) {
      post("Runtime.callFunctionOn", {
        objectId,
        functionDeclaration: `(name, value) => { globalThis["${HANDOVER_KEY}"].hidden[name] = value; }`,
        arguments: [{ value: name }, value?.objectId ? { objectId: value.objectId } : { value: value?.value }],
      });
    }
  } finally {
    Reflect.deleteProperty(globalThis, HANDOVER_KEY);
    session.disconnect();
  }

  const scopes = Array.from((hidden["[[Scopes]]"] ?? []) as ArrayLike<{ description: string; object: Scope }>);
  const target = hidden["[[TargetFunction]]"];
  return {
    scopes: scopes.filter(({ description }) => description !== "Global").map(({ object }) => object),
    bound: target ? [target, hidden["[[BoundThis]]"], ...Array.from(hidden["[[BoundArgs]]"] as unknown[])] : undefined,
  };
}
