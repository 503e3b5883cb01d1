import * as z from "zod/mini";
import { helpOf, SCENE_TYPE } from "./all.js";
import { declarations, forms, objects } from "./value-types.js";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** For editors. It describes the clean spelling of each field, though looser ones are read too. */
export function sceneJsonSchema(): JsonSchema {
  const scene = described(SCENE_TYPE.schema);
  const fields = scene.properties as Record<string, JsonSchema>;
  // Shots, panels and outputs have the scene's own fields. The help tells one from a namesake, such as a beat's `hold`.
  const refer = (name: string, json?: JsonSchema): unknown =>
    json?.description && json.description === fields[name]?.description ? { $ref: `#/definitions/${name}` } : json;
  const withReferences = <Json>(json: Json): Json => JSON.parse(JSON.stringify(json, refer));
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "gamereel scene",
    ...scene,
    properties: { $schema: { type: "string" }, ...withReferences(fields) },
    definitions: Object.fromEntries(Object.entries(fields).map(([name, json]) => [name, withReferences(json)])),
  };
}

function described(schema: z.ZodMiniType): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    target: "draft-7",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const object = objects.get(zodSchema);
      if (object) Object.assign(jsonSchema, described(object()));
      const field = declarations.get(zodSchema);
      if (field)
        Object.assign(jsonSchema, { description: helpOf(field), default: field.default, examples: field.examples });
      // What only a script can give, such as a function, has no keywords.
      const inJson = forms.get(zodSchema)?.().map(described);
      if (inJson) jsonSchema.anyOf = inJson.filter((form) => Object.keys(form).length > 0);
      // A list of one may be written as its entry.
      if (jsonSchema.type === "array") {
        jsonSchema.anyOf = [{ type: "array", items: jsonSchema.items }, jsonSchema.items as JsonSchema];
        delete jsonSchema.type;
        delete jsonSchema.items;
      }
      // Text of a set form, such as a size or a range, may be a bare number.
      if (jsonSchema.type === "string" && !jsonSchema.enum) Object.assign(jsonSchema, { type: ["string", "number"] });
    },
  });
  return json;
}
