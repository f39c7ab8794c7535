// Has @fastify/swagger build the OpenAPI document from the routes.
import swagger, { type FastifyDynamicSwaggerOptions, type SwaggerTransform } from "@fastify/swagger";
import type { FastifyReply, FastifyRequest, FastifySchema } from "fastify";
import fp from "fastify-plugin";
import { z } from "zod";
import { NOBODY } from "../../hall/core/callers.js";
import type { Hall } from "../../hall/core/hall.js";
import { inTurn } from "../../hall/core/turns.js";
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

export const openapi = fp<{ document: Document; hall: Hall }>(async (app, { document, hall }) => {
  const components = new Components();
  /** By operation: what @fastify/swagger has no way to say of a body. */
  const bodies = new Map<unknown, { required: boolean; examples: object }>();
  const schemasOfOperations: FastifySchema[] = [];

  function converted(schema: FastifySchema): FastifySchema {
    const { params, querystring, headers, body, bodyExamples, response, operationId } = schema;
    if (body instanceof z.ZodType && bodyExamples)
      bodies.set(operationId, { required: !body.safeParse({}).success, examples: namedExamples(bodyExamples) });
    return {
      ...schema,
      params: components.parameters(params),
      querystring: components.parameters(querystring, params),
      headers: components.parameters(headers),
      body: bodyExamples && components.convert(body, "input"),
      response: components.convert(response, "output"),
    };
  }

  // An app that mounts Dicehall can have a document of its own, which could not read these schemas.
  const transform: SwaggerTransform = ({ schema, url, ...into }) => ({
    url,
    schema: "openapiObject" in into && into.openapiObject.info === document.info ? converted(schema) : { hide: true },
  });

  async function build(): Promise<Buffer> {
    // Converting is most of the work, and `components` remembers it.
    for (const schema of schemasOfOperations) await inTurn(hall, NOBODY, () => converted(schema));
    return Buffer.from(JSON.stringify(app.swagger()));
  }

  let shared: Promise<Buffer> | undefined;

  async function sendDocument(_: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    return reply.type("application/json; charset=utf-8").send(await (shared ??= build()));
  }

  app.addHook("onRoute", (route) => {
    // Swagger UI's plugin has no option to load the document from another route.
    if (route.url.endsWith("/docs/json")) route.handler = sendDocument;
    if (route.schema?.operationId === undefined) return;
    route.config = { ...route.config, swaggerTransform: transform };
    if (route.method !== "HEAD") schemasOfOperations.push(route.schema);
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
  app.route({ method: "GET", url: "/openapi.json", schema: { hide: true }, handler: sendDocument });
});
