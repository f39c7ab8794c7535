// Checks that openapi.json and the client's types are what the built app serves. With --write, makes them so.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Fastify from "fastify";
import openapiTypescript, { astToString } from "openapi-typescript";
import dicehall from "../dist/app/index.js";
import { checkOrWrite } from "./generated-file.mjs";

const folder = mkdtempSync(join(tmpdir(), "dicehall-"));
const app = Fastify().register(dicehall, { settings: { DATABASE_URL: `file:${join(folder, "dicehall.db")}` } });
const served = `${JSON.stringify((await app.inject("/openapi.json")).json(), null, 2)}\n`;
await app.close();
rmSync(folder, { recursive: true });

checkOrWrite("openapi/openapi.json", served, "what the app serves");
// Otherwise a request field that has a default would become required.
const types = astToString(await openapiTypescript(served, { defaultNonNullable: false }));
checkOrWrite(
  "src/client/schema.ts",
  `// Written by \`npm run generate\`. Do not edit.\n${types}`,
  "the OpenAPI document",
);
