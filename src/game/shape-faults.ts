// The properties of each kind of shape, and what is wrong with those that a view gives.
import { listed, quoted, suggestion } from "../base/wording.js";
import { ROLES, type Shape } from "../picture/picture.js";

const COMMON = ["id", "kind", "layer", "fill", "stroke", "width", "dash", "opacity", "data"];

const KINDS: Record<Shape["kind"], { needed: string[]; optional: string[] }> = {
  circle: { needed: ["x", "y", "r"], optional: [] },
  path: { needed: ["commands", "points"], optional: ["drawn"] },
  arrow: { needed: ["points", "headLength", "headWidth", "setback"], optional: ["trim"] },
  text: { needed: ["x", "y", "text", "size"], optional: ["anchor", "bold", "italic", "direction"] },
};

const NUMBERS = new Set("layer width opacity x y r drawn headLength headWidth setback trim size".split(" "));

/** What is wrong with a shape from a view, if anything. A canvas would draw nothing, and not say why. */
export function shapeFault(shape: Shape): string | undefined {
  if (!Object.hasOwn(KINDS, shape.kind))
    return `its kind is unknown. ${suggestion(String(shape.kind), Object.keys(KINDS))}`;
  const lacking = ["id", ...KINDS[shape.kind].needed].filter((name) => shape[name as keyof Shape] === undefined);
  return changesFault(shape.kind, shape) ?? (lacking.length > 0 ? `it lacks ${listed(lacking, "and")}.` : undefined);
}

export function changesFault(kind: Shape["kind"], changes: object): string | undefined {
  const { needed, optional } = KINDS[kind];
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (!needed.includes(name) && !COMMON.includes(name) && !optional.includes(name)) {
      return `a ${kind} has no ${quoted(name)}. It has ${listed([...needed, ...optional, ...COMMON], "and")}.`;
    }
    if (NUMBERS.has(name) && !Number.isFinite(value)) return `its ${name} is ${value}, not a finite number.`;
    if ((name === "points" || name === "dash") && !(Array.isArray(value) && value.every(Number.isFinite))) {
      return `its ${name} must be a flat list of finite numbers.`;
    }
    if (name === "text" && typeof value !== "string") return "its text must be a string.";
    if (name === "commands" && !/^(M[MLCZ]*)?$/.test(value))
      return "its commands must be M, then any of M, L, C and Z.";
    if ((name === "fill" || name === "stroke") && !ROLES.includes(value) && !/^#[\da-f]{6}$/i.test(value)) {
      return `its ${name} is ${quoted(String(value))}. Use #rrggbb, or a role: ${listed(ROLES)}.`;
    }
  }
  return undefined;
}
