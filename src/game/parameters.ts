import { InputError } from "../base/errors.js";
import type { Point } from "../base/geometry.js";

/** A setting that a game or a format declares. It becomes a scene field and a flag, with help and a JSON Schema. */
export interface Parameter {
  /**
   * An `edges` value is text, which a scene may also give as a list of edges or a file. So is a `graph`, which may
   * also be a name such as "petersen", and reaches a game as a `Graph`.
   */
  type: "boolean" | "integer" | "number" | "text" | "edges" | "graph";
  default?: boolean | number | string;
  /** For `--help` and editors. */
  description?: string;
  /** For text: the only values allowed. */
  choices?: readonly string[];
  min?: number;
  max?: number;
  /** @internal For `edges`: the text that a file stands for, where its ending, such as ".csv", tells how to read it. */
  fromFile?(text: string, ending: string): string;
  /** @internal What a text of a stored file of version 1 stands for. Undefined where that is the text itself. */
  fromVersion1?(text: string, n?: number): string | undefined;
}

/** A simple graph whose nodes are 0, 1, 2 and so on. As JSON, it is its name, or a list of its nodes and edges. */
export interface Graph {
  readonly nodes: readonly number[];
  /** Each has its ends in the order typed: an arrow's tail, and then its head. */
  readonly edges: readonly (readonly [number, number])[];
  readonly neighbours: readonly (readonly number[])[];
  /** @internal Whether its edges were typed with a direction, or as pairs. */
  readonly directed?: boolean;
  /** What a person calls each node. */
  readonly names: readonly string[];
  /** The usual picture of a named graph. y grows upwards. */
  readonly places?: readonly Point[];
  toJSON(): string;
}

interface ValueTypes {
  boolean: boolean;
  integer: number;
  number: number;
  text: string;
  edges: string;
  graph: Graph;
}

/** What declared parameters add to a setup. */
export type ParameterValues<Declared extends Parameters> = {
  [Name in keyof Declared]:
    | ValueTypes[Declared[Name]["type"]]
    | (Declared[Name] extends { default: unknown } ? never : undefined);
};

/** By the name of the scene field. */
export type Parameters = Readonly<Record<string, Parameter>>;

/** One type with the members of every type in a union, such as the settings of all games. */
export type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Refuses a value for any of `names` that is no parameter of the game. */
export function refuseParameters(
  game: { name: string; parameters?: Parameters },
  names: readonly string[],
  values: object,
): void {
  const foreign = names.find((name) => !game.parameters?.[name] && Reflect.get(values, name) !== undefined);
  if (foreign) throw new InputError(`${game.name} has no ${foreign}. Leave it out.`, { field: foreign });
}
