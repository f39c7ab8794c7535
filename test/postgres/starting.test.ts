import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { freshDatabaseUrl } from "../support/servers/database.js";
import { ok } from "../support/calls/http.js";
import { expectExactlyTheAnswers, roll, seatPlayer } from "../support/calls/load.js";
import { dicehall } from "../support/servers/process.js";
import { eventually } from "../support/calls/stream.js";
import { connectTo, countWaiting, startServers } from "./support.js";

const changed = (url, parts) => Object.assign(new URL(url), parts).href;

test("servers that migrate an empty database at the same moment all start, and it is migrated once", async () => {
  const databaseUrl = await freshDatabaseUrl();
  const sql = await connectTo(databaseUrl);
  // An unfinished table of the same name holds the first server in its migration until all have arrived.
  await sql('BEGIN; CREATE TABLE "Game" ()');
  const starting = startServers(3, databaseUrl);
  await eventually(async () => expect(await countWaiting(sql)).toBe(3));
  await sql("ROLLBACK");

  const servers = await starting;
  const applied = await sql("SELECT migration_name FROM _prisma_migrations ORDER BY 1");
  expect(applied.map((row) => row.migration_name)).toEqual(readdirSync("prisma/postgresql/migrations"));
  const ana = await servers[0].signUp();
  for (const server of servers) {
    expect(await ok(server.as(ana.token).get("/v1/players/me"))).toMatchObject({ id: ana.id });
    expect(server.output.stdout).toContain(`Database: ${changed(databaseUrl, { password: "" })}\n`);
    expect(await server.stop()).toMatchObject({ code: 0, stderr: "" });
  }
});

test("the tables live in the first schema on the search path, which need not be public", async () => {
  const databaseUrl = await freshDatabaseUrl();
  const sql = await connectTo(databaseUrl);
  await sql("CREATE SCHEMA AUTHORIZATION CURRENT_USER");
  const [server] = await startServers(1, databaseUrl);
  const table = await seatPlayer(server);
  await roll(server, table);
  await expectExactlyTheAnswers(server, [table]);
  expect(await sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test.each([
  ["a wrong password", (url) => changed(url, { password: "not-the-password" }), "password authentication failed"],
  ["a missing database", (url) => changed(url, { pathname: "/missing" }), 'database "missing" does not exist'],
  ["a schema that would not be used", (url) => `${url}?schema=games`, "search_path"],
  [
    "a database from a newer Dicehall",
    async (url) => {
      const [server] = await startServers(1, url);
      await server.stop();
      const sql = await connectTo(url);
      await sql("UPDATE _prisma_migrations SET migration_name = '9999_later'");
      return url;
    },
    "9999_later, from a newer Dicehall",
  ],
])("%s is refused in one line, without the password", async (_, spoil, cause) => {
  const DATABASE_URL = await spoil(await freshDatabaseUrl());
  const { code, stdout, stderr } = await dicehall([], { DATABASE_URL, PORT: "0" });
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^dicehall: Cannot open the database .*\n$/u);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain(new URL(DATABASE_URL).password);
});
