// The fields that games declare, as their parameters.
import { InputError } from "../../base/errors.js";
import { isTable } from "../../base/values.js";
import type { GameParameter } from "../../game/game.js";
import { GRAPH_EXAMPLES } from "../../game/graph/graph.js";
import type { ValuesByName } from "../../game/parameter-names.js";
import type { Parameter } from "../../game/parameters.js";
import { BUILT_IN_PARAMETERS, GAMES, type GameFields } from "../../games/registry.js";
import { kindsWith } from "../shot-kinds.js";
import type { Condition, Effect, Field, Fields, ValueType } from "./field.js";
import { cleaned, flag, keyword, number, readWith, verbatim, whole } from "./value-types.js";

export const OF_POSITION: Effect = { kinds: kindsWith("position") };

export function typeOfParameter({
  type,
  choices,
  min = -Number.MAX_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
}: Parameter): ValueType {
  if (type === "boolean") return flag();
  if (type === "integer") return whole(min, max);
  if (type === "number") return number(min, max);
  if (isGraphText({ type })) return cleaned(joinedEdges, verbatim());
  return choices ? keyword(choices) : verbatim();
}

export function isGraphText({ type }: Pick<Parameter, "type">): boolean {
  return type === "edges" || type === "graph";
}

/** A list whose entries are edges as text, or pairs of nodes. */
function joinedEdges(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  if (value.every((edge) => typeof edge === "string")) return value.join(",");
  const stray = value.findIndex((edge) => !Array.isArray(edge) || edge.length !== 2 || edge.some(isTable));
  if (stray >= 0) throw new InputError(`has an entry, number ${stray + 1}, that is not a pair of nodes.`);
  return JSON.stringify(value.map((ends) => ends.map(String)));
}

function builtInField(name: string, parameter: GameParameter): Field {
  const uses = GAMES.flatMap((game) => {
    const description = game.parameters?.[name]?.description;
    return description ? `${game.name}: ${description}` : [];
  });
  return {
    help: uses.join("; "),
    examples: parameter.type === "graph" ? GRAPH_EXAMPLES : undefined,
    type: typeOfParameter(parameter),
    inherited: "in the same game",
    givesSize: isGraphText(parameter),
    effects: effectsOf(parameter),
  };
}

function effectsOf({ route, recorded }: GameParameter): Effect[] {
  if (route) return [{ kinds: kindsWith("play") }];
  // One that a record leaves out only steers random play.
  if (recorded === false) return [{ kinds: [...kindsWith("boards"), ...kindsWith("numbers")] }];
  return [OF_POSITION];
}

/** A graph is an edge list, a file that holds one, or a name such as "petersen" or "grid:3x4". */
type BuiltInFields = {
  [Name in keyof GameFields | "position" | "graph"]: Pick<Field, "help" | "effects"> & {
    type: Name extends "graph"
      ? ValueType<string | (string | number)[][], string>
      : ValueType<NonNullable<(GameFields & { position?: string; graph?: string })[Name]>>;
  };
};

export const OWN_GAME: Condition = { needs: "a game of your own", holds: ({ part }) => typeof part.game === "object" };

const ownValues = readWith<ValuesByName>((value) => {
  if (isTable(value)) return value;
  throw new InputError('must pair names with values, such as {"width": 3}.');
});

export const PARAMETER_FIELDS = {
  ...(Object.fromEntries(
    Object.entries(BUILT_IN_PARAMETERS).map(([name, parameter]) => [name, builtInField(name, parameter)]),
  ) as BuiltInFields),
  parameters: {
    help: "The values of a game's own parameters, by name. Each is also a field and a flag",
    type: ownValues,
    inherited: "in the same game",
    flag: "json",
    effects: [{ ...OF_POSITION, when: OWN_GAME }],
  },
} satisfies Fields;
