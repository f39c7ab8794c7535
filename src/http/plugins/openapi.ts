// Has @fastify/swagger build the OpenAPI document from the routes.
import swagger, { type FastifyDynamicSwaggerOptions, type SwaggerTransform } from "@fastify/swagger";
import fp from "fastify-plugin";
import { z } from "zod";
import { Examples } from "./openapi-examples.js";
import { Components } from "./openapi-schemas.js";

declare module "fastify" {
  interface FastifySchema {
    /** Request bodies by title. A route without them takes no body. */
    bodyExamples?: Record<string, unknown> | undefined;
  }
}

export type Document = NonNullable<FastifyDynamicSwaggerOptions["openapi"]>;

const METHODS = ["get", "post", "patch", "delete"] as const;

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
        querystring: components.parameters(querystring, params),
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
      const examples = new Examples();
      for (const [path, methods] of Object.entries(openapiObject.paths ?? {})) {
        for (const method of METHODS) {
          const { operationId = "", requestBody, responses = {} } = methods?.[method] ?? {};
          const body = bodies.get(operationId);
          if (body && requestBody && "content" in requestBody) {
            requestBody.required = body.required;
            Object.assign(requestBody.content["application/json"] ?? {}, { examples: body.examples });
          }
          for (const response of Object.values(responses))
            if ("content" in response) examples.addTo(operationId, `${method.toUpperCase()} ${path}`, response);
        }
      }
      const Problem = { ...components.schemas.Problem, examples: examples.otherProblems() };
      const schemas = { ...components.schemas, Problem };
      Object.assign(openapiObject.components ?? {}, { schemas, examples: examples.problems });
      return openapiObject;
    },
  });
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
});
