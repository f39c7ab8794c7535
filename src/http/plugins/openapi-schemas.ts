import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { createSchema, type ZodOpenApiOverride } from "zod-openapi";

/** Without a format, many generators choose 32 bits for an integer. A bet of 10⁹ fits them, but what it wins does not. */
const addIntegerFormat: ZodOpenApiOverride = ({ jsonSchema }) => {
  if (jsonSchema.type === "integer") jsonSchema.format = (jsonSchema.maximum ?? Infinity) < 1e9 ? "int32" : "int64";
};

/** Turns zod schemas into JSON Schema. It collects those that have an id, and leaves a $ref in their place. */
export class Components {
  readonly schemas: Record<string, object> = {};
  /** Many routes share their largest schemas. */
  private readonly converted = { input: new Map<z.ZodType, object>(), output: new Map<z.ZodType, object>() };

  /** Replaces each zod schema, at any depth. */
  convert(value: unknown, io: "input" | "output"): unknown {
    if (value instanceof z.ZodType) return this.jsonSchemaOf(value, io);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, this.convert(part, io)]));
  }

  /** Parameters are listed one by one, so their object must not be a $ref. No name of `others` is listed twice. */
  parameters(part: unknown, others?: unknown): unknown {
    if (!(part instanceof z.ZodObject)) return undefined;
    const fields = Object.entries<z.ZodType>(part.shape).filter(
      ([name]) => !(others instanceof z.ZodObject && name in others.shape),
    );
    return this.jsonSchemaOf(z.object(Object.fromEntries(fields)), "input");
  }

  private jsonSchemaOf(zod: z.ZodType, io: "input" | "output"): object {
    const schema = this.converted[io].get(zod) ?? this.newJsonSchema(zod, io);
    this.converted[io].set(zod, schema);
    return structuredClone(schema);
  }

  private newJsonSchema(zod: z.ZodType, io: "input" | "output"): object {
    const options = { io, schemaRefPath: "#/components/schemas/", opts: { override: addIntegerFormat } };
    const { schema, components } = createSchema(zod, options);
    for (const [id, component] of Object.entries(components)) {
      if (!isDeepStrictEqual((this.schemas[id] ??= component), component))
        throw new Error(
          `${id} names two schemas. One with defaults needs one id for requests and another for answers.`,
        );
    }
    return schema;
  }
}
