// Has @fastify/swagger build the OpenAPI document from the routes, whose zod schemas this turns into JSON Schema.
import { isDeepStrictEqual } from "node:util";
import swagger, { type FastifyDynamicSwaggerOptions, type SwaggerTransform } from "@fastify/swagger";
import fp from "fastify-plugin";
import { z } from "zod";
import { createSchema } from "zod-openapi";

declare module "fastify" {
  interface FastifySchema {
    /** Request bodies by title. A route without them takes no body. */
    bodyExamples?: Record<string, unknown> | undefined;
  }
}

export type Document = NonNullable<FastifyDynamicSwaggerOptions["openapi"]>;

/** Collects the schemas that have an id, and leaves a $ref in their place. */
class Components {
  readonly schemas: Record<string, object> = {};

  /** Replaces each zod schema, at any depth. */
  convert(value: unknown, io: "input" | "output"): unknown {
    if (value instanceof z.ZodType) {
      const { schema, components } = createSchema(value, { io, schemaRefPath: "#/components/schemas/" });
      for (const [id, component] of Object.entries(components)) {
        if (!isDeepStrictEqual((this.schemas[id] ??= component), component))
          throw new Error(
            `${id} names two schemas. One with defaults needs one id for requests and another for answers.`,
          );
      }
      return schema;
    }
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, this.convert(part, io)]));
  }

  /** Parameters are listed one by one, so their object must not be a $ref. */
  parameters(part: unknown): unknown {
    return part instanceof z.ZodObject ? this.convert(z.object(part.shape), "input") : undefined;
  }
}

function namedExamples(examples: Record<string, unknown>): object {
  return Object.fromEntries(
    Object.entries(examples).map(([summary, value], index) => [`example${index + 1}`, { summary, value }]),
  );
}

export const openapi = fp<{ document: Document }>(async (app, { document }) => {
  const components = new Components();
  /** By operation: what @fastify/swagger has no way to say of a body. */
  const bodies = new Map<unknown, { required: boolean; examples: object }>();

  const transform: SwaggerTransform = ({ schema, url, ...into }) => {
    // An app that mounts Dicehall can have a document of its own, which could not read these schemas.
    if (!("openapiObject" in into) || into.openapiObject.info !== document.info) return { url, schema: { hide: true } };
    const { params, querystring, headers, body, bodyExamples, response, operationId } = schema;
    if (body instanceof z.ZodType && bodyExamples)
      bodies.set(operationId, { required: !body.safeParse({}).success, examples: namedExamples(bodyExamples) });
    return {
      url,
      schema: {
        ...schema,
        params: components.parameters(params),
        querystring: components.parameters(querystring),
        headers: components.parameters(headers),
        body: bodyExamples && components.convert(body, "input"),
        response: components.convert(response, "output"),
      },
    };
  };

  app.addHook("onRoute", (route) => {
    if (route.schema?.operationId !== undefined) route.config = { ...route.config, swaggerTransform: transform };
  });
  await app.register(swagger, {
    openapi: document,
    hideUntagged: true,
    convertConstToEnum: false,
    transformObject(built) {
      if (!("openapiObject" in built)) return built.swaggerObject;
      const { openapiObject } = built;
      for (const path of Object.values(openapiObject.paths ?? {})) {
        for (const operation of [path?.post, path?.patch]) {
          const body = bodies.get(operation?.operationId);
          if (!body || !operation?.requestBody || "$ref" in operation.requestBody) continue;
          operation.requestBody.required = body.required;
          Object.assign(operation.requestBody.content["application/json"] ?? {}, { examples: body.examples });
        }
      }
      Object.assign(openapiObject.components?.schemas ?? {}, components.schemas);
      return openapiObject;
    },
  });
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
});
