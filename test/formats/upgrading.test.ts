// Upgrading a SQLite file, with copies of this checkout that stand for later ones.
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { openFile } from "../process/support.js";
import { startApp } from "../support/servers/app.js";
import { auditOf, tamper } from "../support/servers/audit.js";
import { freshFolder } from "../support/servers/database.js";
import { ok } from "../support/calls/http.js";
import { launch, startProcess, whenReady } from "../support/servers/process.js";
import { answersOf, copyOf } from "./recordings.js";

const { tokens } = answersOf("1", "sqlite");
const INITIAL = "prisma/sqlite/migrations/0001_initial/migration.sql";

function checkout() {
  const root = freshFolder();
  for (const name of ["dist", "prisma", "package.json"]) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  const read = (path) => readFileSync(join(root, path), "utf8");
  return {
    read,
    edit: (path, change) => writeFileSync(join(root, path), change(read(path))),
    migrations: (provider) => readdirSync(join(root, "prisma", provider, "migrations")),
    generate: (...args) => launch([process.execPath, "prisma/migrations.mjs", ...args], {}, root).exit,
    serve: (path) =>
      launch([process.execPath, join(root, "dist/cli/main.js")], { DATABASE_URL: `file:${path}`, PORT: "0" }),
    root,
  };
}

const filesBeside = (path) => readdirSync(dirname(path));
const migrationsIn = (path) =>
  openFile({ databaseUrl: `file:${path}` })
    .prepare("SELECT 1 FROM _prisma_migrations")
    .all();

test("the start backs a file up before it migrates it, once, and says where", async () => {
  const path = copyOf("1", "database.sqlite");
  const DATABASE_URL = `file:${path}`;
  const { stderr } = await (await startProcess({ DATABASE_URL })).stop();
  const [, backup] = /^Upgrading the database\. First, a backup goes to (.+\.before-0002-\w+\.db)\n$/u.exec(stderr);
  expect(await (await startProcess({ DATABASE_URL })).stop()).toMatchObject({ code: 0, stderr: "" });

  expect(filesBeside(path).map((name) => join(dirname(path), name))).toEqual([backup, path, `${path}-lock`]);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(await auditOf(`file:${backup}`)).toMatchObject({ faults: [], games: 4 });
  expect(migrationsIn(backup)).toHaveLength(1);
});

test("a file that another program has open is not migrated", async () => {
  const path = copyOf("1", "database.sqlite");
  expect(migrationsIn(path)).toHaveLength(1);
  await expect(startProcess({ DATABASE_URL: `file:${path}` })).rejects.toThrow(/Cannot upgrade .* it is in use/u);
  expect(migrationsIn(path)).toHaveLength(1);
});

test("a new column becomes the next migration of both databases, which keeps every row", async () => {
  const later = checkout();
  const before = later.migrations("sqlite");
  expect(await later.generate("--write")).toMatchObject({ code: 0, stdout: "The migrations match the schema.\n" });
  later.edit("prisma/schema.prisma", (text) => text.replace("model Player {", '$&\n  colour String @default("red")'));
  expect(await later.generate()).toMatchObject({ code: 1, stderr: expect.stringContaining("npm run generate") });
  expect(await later.generate("--write", "add_colour")).toMatchObject({ code: 0 });
  expect(await later.generate()).toMatchObject({ code: 0 });

  const next = `${String(before.length + 1).padStart(4, "0")}_add_colour`;
  for (const provider of ["sqlite", "postgresql"]) {
    expect(later.migrations(provider)).toEqual([...before, next]);
    const sqlOf = (name) => `prisma/${provider}/migrations/${name}/migration.sql`;
    expect(later.read(sqlOf(next))).toContain('"colour" TEXT NOT NULL');
    for (const name of before) expect(later.read(sqlOf(name))).toBe(readFileSync(sqlOf(name), "utf8"));
  }

  const path = copyOf("1", "database.sqlite");
  const server = await whenReady(later.serve(path));
  expect((await ok(server.as(tokens.ana).get("/v1/players/me"))).name).toBe("Ana Maria");
  await ok(server.as(tokens.ana).post("/v1/craps/games"));
  const file = openFile({ databaseUrl: `file:${path}` });
  expect(file.prepare('SELECT DISTINCT "colour" FROM "Player"').all()).toEqual([{ colour: "red" }]);
  expect(file.prepare("PRAGMA foreign_key_check").all()).toEqual([]);
  expect((await auditOf(`file:${path}`)).faults).toEqual([]);
});

test("a migration that fails leaves the file as it was, with none of those before it", async () => {
  const later = checkout();
  later.edit("prisma/schema.prisma", (text) => text.replace("model Player {", "$&\n  colour String"));
  await later.generate("--write");
  const path = copyOf("1", "database.sqlite");
  const { code, stdout, stderr } = await later.serve(path).exit;
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/the migration \d+_change failed: NOT NULL constraint/u);
  expect(filesBeside(path)).toEqual(["dicehall.db"]);
  expect(migrationsIn(path)).toHaveLength(1);
});

test("a migration that was edited is refused, and the file is not touched", async () => {
  const later = checkout();
  appendFileSync(join(later.root, INITIAL), 'ALTER TABLE "Player" ADD COLUMN "colour" TEXT;\n');
  const path = copyOf("1", "database.sqlite");
  const bytes = readFileSync(path);
  expect(await later.serve(path).exit).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^dicehall: .* the checksum of the migration 0001_initial differs .*\n$/u),
  });
  expect([filesBeside(path), readFileSync(path).equals(bytes)]).toEqual([["dicehall.db"], true]);
});

test("CRLF is no difference, in the checkout or in the one that made the database", async () => {
  const windows = checkout();
  windows.edit(INITIAL, (text) => text.replaceAll("\n", "\r\n"));
  await ok((await whenReady(windows.serve(copyOf("1", "database.sqlite")))).nobody.get("/readyz"));

  const DATABASE_URL = `file:${copyOf("1", "database.sqlite")}`;
  const checksum = createHash("sha256").update(windows.read(INITIAL)).digest("hex");
  await tamper(DATABASE_URL, `UPDATE "_prisma_migrations" SET "checksum" = '${checksum}'`);
  await ok((await startApp({ DATABASE_URL })).nobody.get("/readyz"));
});
