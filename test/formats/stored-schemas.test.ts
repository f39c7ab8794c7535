import { expect, test } from "vitest";
import { z } from "zod";
import { FORMAT } from "../../src/hall/stored/documents.js";
import { GAMES } from "../../src/http/games.js";

/** One line for each field, such as `/game/seats/net: integer`. A `?` marks one that old rows may lack. */
function fieldsOf(schema, path = "") {
  const { properties, required = [], items, additionalProperties, type } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((choice) => fieldsOf(choice, path));
  if (items) return fieldsOf(items, `${path}[]`);
  if (properties) {
    const tag = properties.type?.const ? `(${properties.type.const})` : "";
    return Object.entries(properties).flatMap(([name, field]) =>
      fieldsOf(field, `${path}${tag}/${name}${required.includes(name) ? "" : "?"}`),
    );
  }
  if (additionalProperties) return fieldsOf(additionalProperties, `${path}/*`);
  return `${path}: ${schema.enum?.join(" | ") ?? schema.const ?? type}`;
}

// If this fails after a release, rows of the old shape exist: add an upgrade, which also starts a new file here.
test("the stored schemas are those of this format", async () => {
  const lines = GAMES.flatMap(({ type }) =>
    [type.state, type.events].flatMap((schema) =>
      fieldsOf(z.toJSONSchema(schema, { io: "input", metadata: z.registry() }), type.id),
    ),
  );
  await expect(`${lines.join("\n")}\n`, 'See "Changing what is stored" in docs/architecture.md').toMatchFileSnapshot(
    `stored-schemas/${FORMAT}.txt`,
  );
});

test.each(GAMES)("every rule that $name takes is stored", ({ type, rules }) => {
  expect(Object.keys(type.state.shape.game.shape.play.shape.rules.shape)).toEqual(Object.keys(rules.shape));
});
