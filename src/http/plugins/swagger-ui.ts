import { readFile } from "node:fs/promises";
import fastifySwaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import { basePathOf } from "../answers/base-path.js";

/** The global that the build of src/web/swagger defines in the page. */
declare const dicehall: { plugin(system: object): object };

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

async function built(filename: string): Promise<{ filename: string; content: string }[]> {
  // By way of the package's root, so that it is also found when the server runs from its source.
  return [{ filename, content: await readFile(new URL(`../../../dist/swagger/${filename}`, import.meta.url), "utf8") }];
}

export async function swaggerUi(app: FastifyInstance): Promise<void> {
  // The page's template has no option for this tag.
  app.addHook("onSend", async (_, reply, payload) =>
    typeof payload === "string" && String(reply.getHeader("content-type")).startsWith("text/html")
      ? payload.replace("<head>", `<head>${VIEWPORT}`)
      : payload,
  );
  // The plugin has no option to leave this route out. Writing YAML would hold the server up, and JSON is YAML too.
  app.addHook("onRoute", (route) => {
    if (route.url.endsWith("/docs/yaml"))
      route.handler = (_, reply) => reply.redirect(`${basePathOf(app)}/openapi.json`, 308);
  });
  await app.register(fastifySwaggerUi, {
    indexPrefix: basePathOf(app),
    routePrefix: "/docs",
    theme: { title: "Dicehall API", js: await built("plugin.js"), css: await built("plugin.css") },
    // Swagger UI sets styles inline, which the policy for every other page forbids.
    staticCSP: "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'",
    uiConfig: {
      layout: "BaseLayout",
      tryItOutEnabled: true,
      defaultModelsExpandDepth: 0,
      // This function is copied into the page as text.
      plugins: [(system: object) => dicehall.plugin(system)],
    },
  });
}
