// What the declaration of a field holds, and the TypeScript types that follow from a table of them.
import type * as z from "zod/mini";
import type { Game } from "../../game/game.js";
import type { Family, FormatName, Formats } from "../families.js";
import type { Scene, Shot, Valid } from "../scene.js";
import type { ShotKindName } from "../shot-kinds.js";

/** What a user may write, and what checking turns that into. */
export interface ValueType<Written = unknown, Checked = Written> {
  /** @internal */
  schema: z.ZodMiniType;
  /** Never set. It holds the two types. */
  types?: { written: Written; checked: Checked };
}

/** What editors are told of a field, or of a part of one. */
export type Help = Pick<Field, "help" | "examples" | "default" | "defaultIn">;

export interface Field {
  type: ValueType;
  /** For --help and for editors, which add the default. */
  help: string;
  /** For editors to offer, where its type does not list the values. */
  examples?: readonly string[];
  /** As a user would write it. */
  default?: string | number;
  defaultIn?: Partial<Record<ShotKindName | Family, string | number>>;
  /**
   * How it passes from a scene to its shots, and from a shot to its panels. One that is never inherited belongs to a
   * single shot, and is refused beside `shots`. By default it has a meaning of its own at each level.
   */
  inherited?: "always" | "in the same game" | "by shots" | "never";
  /** It takes effect wherever one of these holds. Where nothing in a scene uses it, the user gets a warning. */
  effects: readonly Effect[];
  /** On a shot of another kind it is refused, as the shot would not be what was asked for. */
  needsKind?: true;
  /** A shot that has it, and no `kind`, is of this kind. */
  impliesKind?: ShotKindName;
  /** An entry of `output` may have a value of its own. */
  perOutput?: true;
  /** A flag leaves the values in shots and panels alone. */
  overridesTopOnly?: true;
  /** It fixes n, so a part that has it inherits no n. */
  givesSize?: boolean;
  /** As a flag, it may be JSON. A list may also be given in several flags. */
  flag?: "json" | "list";
  /** Another name for its flag. */
  alias?: string;
}

/** All that it gives must hold. */
export interface Effect {
  kinds?: readonly ShotKindName[];
  formats?: Formats;
  when?: Condition;
}

export const EVERYWHERE: readonly Effect[] = [{}];

export interface Condition {
  /** Ends "It is for ...". */
  needs: string;
  holds(use: Use): boolean;
}

/** A shot or a panel in one output. */
export interface Use {
  kind: ShotKindName;
  format: FormatName;
  /** Of the output's file, where that is known. */
  name?: string;
  /** With all that it inherits. */
  part: Valid<Shot>;
  game?: Game;
  /** The whole scene, as this output sees it. */
  scene: Valid<Scene>;
}

export type Fields = Record<string, Field>;

export type WrittenValue<Type extends ValueType> = NonNullable<Type["types"]>["written"];
export type CheckedValue<Type extends ValueType> = NonNullable<Type["types"]>["checked"];

export type WrittenFields<Table extends Record<string, { type: ValueType }>> = {
  [Name in keyof Table]?: WrittenValue<Table[Name]["type"]>;
};

/** The fields of a table whose declarations have `Member`. */
export type FieldsWith<Table, Member extends keyof Field> = {
  [Name in keyof Table as Member extends keyof Table[Name] ? Name : never]: Table[Name];
};
