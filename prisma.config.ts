// For Prisma's own tools, such as `npx prisma studio` and `npx prisma migrate status`. The server does not read it.
import { isBuiltin, register } from "node:module";
import { resolve } from "node:path";
import { defineConfig } from "prisma/config";
import { readSettings } from "./src/app/settings.js";
import { sqlitePath } from "./src/store/core/database-url.js";

const { DATABASE_URL } = readSettings();
const path = sqlitePath(DATABASE_URL);

// Studio opens SQLite with node:sqlite, which Node 20 lacks. Dicehall's own driver has the same API.
if (!isBuiltin("node:sqlite")) {
  const hook = `export const resolve = (name, context, next) =>
    next(name === "node:sqlite" ? "@photostructure/sqlite" : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

export default defineConfig({
  // The build derives PostgreSQL's schema.
  schema: path === undefined ? "src/store/generated/postgresql.prisma" : "prisma/schema.prisma",
  migrations: { path: `prisma/${path === undefined ? "postgresql" : "sqlite"}/migrations` },
  // Studio takes a file's URL only with the two slashes.
  datasource: { url: path === undefined ? DATABASE_URL : `file://${resolve(path)}` },
});
