import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { numberFrom, withSqliteFile } from "../../src/store/sqlite/file.js";
import { startApp } from "../support/servers/app.js";
import { auditOf, tamper } from "../support/servers/audit.js";
import { dicehallHere } from "../support/servers/command.js";
import { freshFolder, freshSqliteUrl } from "../support/servers/database.js";
import { playAnEvening, whilePlaying } from "../support/scenes/evening.js";
import { everyItem, ok } from "../support/calls/http.js";
import { dicehall, launch, MAIN, startProcess } from "../support/servers/process.js";

const pathOf = (url) => url.slice("file:".length);
const filesBeside = (path) => readdirSync(dirname(path));
const run = (url, ...args) => dicehall(args, { DATABASE_URL: url });
const runHere = (url, ...args) => dicehallHere(args, { DATABASE_URL: url });
const failure = (words) => ({ code: 1, stdout: "", stderr: expect.stringMatching(words) });

const app = await startApp({ DATABASE_URL: freshSqliteUrl() });
const { ana, table, loaded } = await playAnEvening(app);
await ok(ana.patch(`${table.path}/bets/bet_4`, { call: "off", clientSeed: "waiting" }));
const copy = join(freshFolder(), "copy.db");
const backedUp = await whilePlaying(app, () => run(app.databaseUrl, "backup", copy));

function changedCopy(change) {
  const path = join(freshFolder(), "changed.db");
  writeFileSync(path, change(readFileSync(copy)));
  return path;
}

/** Overwrites the first page of a table, apart from the file's header. */
function withDamaged(name) {
  const sql = `SELECT COALESCE(MAX(rootpage), 1) FROM sqlite_schema WHERE name = '${name}'`;
  const page = withSqliteFile(copy, 0, (file) => numberFrom(file, sql));
  return changedCopy((bytes) => bytes.fill(0xff, Math.max(100, (page - 1) * 4096), page * 4096));
}

describe("a damaged page", () => {
  test.each([
    ["sqlite_schema", ["audit"]],
    ["Action", ["audit"]],
    ["Game", ["reseed"]],
    ["Token", ["token", ana.id]],
    ["Game", ["backup", "new.db"]],
    ["Game", ["copy", "file:new.db"]],
    ["Home", ["serve"]],
  ])("in %s makes %j name the file and the next step", async (name, args) => {
    const path = withDamaged(name);
    const ran = await dicehallHere(args, { DATABASE_URL: `file:${path}`, PORT: "0" });
    expect(ran).toEqual(failure(/ Run "dicehall restore <backup> --force" to replace it\.\n$/u));
    expect(ran.stderr).toContain(`${path} is damaged (`);
  });

  test("in the target of a copy is not blamed on the source", async () => {
    const path = withDamaged("sqlite_schema");
    expect(await runHere(`file:${copy}`, "copy", `file:${path}`)).toEqual({
      code: 1,
      stdout: "",
      stderr: `dicehall: The target ${path} is damaged (database disk image is malformed). Give a new file.\n`,
    });
  });

  test.each(["sqlite_schema", "_prisma_migrations", "Game", "Token"])(
    "in %s of a backup gets one verdict from restore, which changes nothing",
    async (name) => {
      const [path, current] = [withDamaged(name), changedCopy((bytes) => bytes)];
      const ran = await runHere(`file:${current}`, "restore", path, "--force");
      expect(ran).toEqual(failure(/^dicehall: The backup .* Nothing was changed\. Restore another backup\.\n$/u));
      expect(ran.stderr).toContain(`${path} is damaged (`);
      for (const file of [path, current]) expect(filesBeside(file)).toEqual(["changed.db"]);
      expect(readFileSync(current).equals(readFileSync(copy))).toBe(true);
    },
  );
});

describe("backup", () => {
  test("of a live database is one private file that adds up", async () => {
    expect(backedUp).toMatchObject({ code: 0, stderr: "" });
    expect(backedUp.wagers).toBeGreaterThan(2);
    expect(statSync(copy).mode & 0o777).toBe(0o600);
    expect(await auditOf(`file:${copy}`)).toMatchObject({ faults: [], games: 4 });
    expect(filesBeside(copy)).toEqual(["copy.db"]);
  });

  test("never overwrites", async () => {
    const taken = changedCopy(() => "mine");
    expect(await run(app.databaseUrl, "backup", taken)).toEqual(failure(/already exists/u));
    expect(readFileSync(taken, "utf8")).toBe("mine");
  });

  test("of a damaged database fails, and leaves no file", async () => {
    const damaged = changedCopy((bytes) => bytes.fill(0xff, bytes.length - 4096));
    const target = join(freshFolder(), "new.db");
    expect(await runHere(`file:${damaged}`, "backup", target)).toEqual(failure(/damaged|malformed/u));
    expect(filesBeside(target)).toEqual([]);
  });
});

describe("restore", () => {
  test("gives open games seeds that the players have not seen", async () => {
    const { events: seen } = await ok(ana.post(`${table.path}/rolls`));
    expect(seen[0]).toMatchObject({ type: "drawn", clientSeeds: ["waiting"] });
    const before = readFileSync(copy);
    const url = freshSqliteUrl();
    expect((await run(url, "restore", copy)).stdout).toMatch(/Reseeded 3 open games\.\n$/u);
    expect(filesBeside(pathOf(url))).toEqual(["dicehall.db", "dicehall.db-lock"]);
    expect(statSync(pathOf(url)).mode & 0o777).toBe(0o600);
    expect(readFileSync(copy).equals(before)).toBe(true);

    const again = (await startApp({ DATABASE_URL: url })).as(ana.token);
    const { commitment } = await ok(again.get(table.path));
    expect((await everyItem(again, `${table.path}/events`)).at(-1)).toMatchObject({ type: "reseeded", commitment });
    expect((await everyItem(again, `${loaded.path}/events`)).at(-1).type).toBe("ended");
    const [drawn] = (await ok(again.post(`${table.path}/rolls`))).events;
    expect(drawn).toMatchObject({ draw: seen[0].draw, clientSeeds: [] });
    expect(drawn.serverSeed).not.toBe(seen[0].serverSeed);
    expect((await auditOf(url)).faults).toEqual([]);
  });

  test("replaces a database only with --force, once its server is gone, and without its log", async () => {
    const server = await startProcess({ DATABASE_URL: freshSqliteUrl() });
    const url = server.databaseUrl;
    await playAnEvening(server);
    expect(await runHere(url, "restore", copy)).toEqual(failure(/Add --force/u));
    expect(await run(url, "restore", copy, "--force")).toEqual(failure(/in use. Stop the server first/u));
    await server.signUp("Still here");
    await server.stop("SIGKILL");

    // A second folder has the killed server's log, but has lost the database itself.
    const bereft = freshSqliteUrl();
    for (const ending of ["-wal", "-shm"]) copyFileSync(pathOf(url) + ending, pathOf(bereft) + ending);
    const ran = [await runHere(url, "restore", copy, "--force"), await runHere(bereft, "restore", copy)];
    expect(ran).toMatchObject([{ code: 0 }, { code: 0 }]);
    for (const restored of [url, bereft]) {
      expect(filesBeside(pathOf(restored))).toEqual(["dicehall.db", "dicehall.db-lock"]);
      expect(await auditOf(restored)).toMatchObject({ faults: [], games: 4 });
    }
  });

  test("replaces a file that is damaged beyond opening", async () => {
    const wreck = changedCopy((bytes) => bytes.fill(7, 0, 4096));
    expect(await runHere(`file:${wreck}`, "restore", copy, "--force")).toMatchObject({ code: 0 });
    expect((await auditOf(`file:${wreck}`)).faults).toEqual([]);
  });

  test("refuses such a file too while a server has it open", async () => {
    const { databaseUrl } = await startProcess({ DATABASE_URL: freshSqliteUrl() });
    const path = pathOf(databaseUrl);
    // The server opens its log with its first query.
    await expect.poll(() => filesBeside(path), { timeout: 30_000 }).toContain("dicehall.db-wal");
    writeFileSync(path, Buffer.alloc(4096), { flag: "r+" });
    expect(await run(databaseUrl, "restore", copy, "--force")).toEqual(failure(/in use. Stop the server/u));
  });

  const tampered = async (sql) => {
    const path = changedCopy((bytes) => bytes);
    await tamper(`file:${path}`, sql);
    return path;
  };

  test("names a damaged game, and restores the others", async () => {
    const damaged = await tampered(`UPDATE "Game" SET "state" = '{' WHERE "id" = '${table.id}'`);
    const url = freshSqliteUrl();
    const named = expect.stringMatching(
      new RegExp(`^${table.id}: its state is damaged: not JSON\\n.*1 damaged game`, "u"),
    );
    const reseeded = { stdout: expect.stringContaining("Reseeded 2 open games."), stderr: named };
    expect(await runHere(url, "restore", damaged)).toEqual({ code: 0, ...reseeded });
    expect(await run(url, "reseed")).toEqual({ code: 1, ...reseeded });
  });

  // prettier-ignore
  test.each([
    ["is missing", () => join(freshFolder(), "none.db"), /there is no file/u],
    ["is empty", () => changedCopy(() => ""), /not a Dicehall database/u],
    ["is text", () => changedCopy(() => "Dear diary. ".repeat(50)), /not a database/u],
    ["is cut short", () => changedCopy((bytes) => bytes.subarray(0, -8192)), /damaged|malformed/u],
    ["is from a newer Dicehall", () => tampered(`UPDATE "_prisma_migrations" SET "migration_name" = 'z'`), /newer Dicehall/u],
    ["has a game that cannot be reseeded", () => tampered(`CREATE TRIGGER refuse BEFORE UPDATE ON "Game" WHEN NEW."id" = '${table.id}' BEGIN SELECT RAISE(ABORT, 'no'); END`), /1 open game of 3 could not/u],
  ])("changes nothing if the copy %s", async (_, make, words) => {
    const current = changedCopy((bytes) => bytes);
    expect(await runHere(`file:${current}`, "restore", await make(), "--force")).toEqual(failure(words));
    expect(filesBeside(current)).toEqual(["changed.db"]);
    expect(readFileSync(current).equals(readFileSync(copy))).toBe(true);
  });
});

describe.each(["backup", "restore"])("%s names the place that it cannot write to", (command) => {
  const between = (target) =>
    command === "backup" ? [`file:${copy}`, command, target] : [`file:${target}`, command, copy];
  const said = (words) => ({ code: 1, stdout: "", stderr: `dicehall: ${words}.\n` });

  // Permissions would not stop a test that runs as root.
  test("if its folder is a file, or is missing", async () => {
    const [file, missing] = [changedCopy(() => ""), join(freshFolder(), "none")];
    expect(await runHere(...between(join(file, "new.db")))).toEqual(
      said(`Cannot write new.db in the folder ${file}: not a directory`),
    );
    expect(await runHere(...between(join(missing, "new.db")))).toEqual(said(`There is no folder ${missing}`));
  });

  test("if the copy does not fit", async () => {
    const target = join(freshFolder(), "new.db");
    const [url, ...args] = between(target);
    const limited = ["sh", "-c", 'ulimit -f 100; exec "$@"', "sh", process.execPath, MAIN, ...args];
    expect(await launch(limited, { DATABASE_URL: url }).exit).toEqual(
      said(`Cannot copy ${copy} to ${target}: file too large`),
    );
    expect(filesBeside(target)).toEqual([]);
  });
});

test.each([
  ["backup", "SIGINT"],
  ["restore", "SIGTERM"],
])("%s ends on %s without waiting for the integrity check, and leaves no file", async (command, signal) => {
  // The check tests this constraint for each row, which would take minutes.
  const source = changedCopy((bytes) => bytes);
  await tamper(
    `file:${source}`,
    `PRAGMA ignore_check_constraints = ON;
    CREATE TABLE slow (bytes INTEGER CHECK (length(randomblob(bytes)) > 0));
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 20000) INSERT INTO slow SELECT 9000000 FROM n`,
  );
  const target = join(freshFolder(), "new.db");
  const [database, file] = command === "backup" ? [source, target] : [target, source];
  const { child, stop } = launch([process.execPath, MAIN, command, file], { DATABASE_URL: `file:${database}` });
  const copies = () => readdirSync(dirname(target), { recursive: true }).filter((name) => name.endsWith("copy.db"));
  await expect.poll(copies, { timeout: 30_000 }).toHaveLength(1);

  expect(await stop(signal)).toMatchObject({ stdout: "", stderr: "" });
  expect(child.signalCode).toBe(signal);
  expect(filesBeside(target)).toEqual([]);
  expect((await auditOf(`file:${source}`)).faults).toEqual([]);
});

test.each([["audit"], ["reseed"], ["token", "Ana"], ["backup", "copy.db"]])(
  "%s creates no database",
  async (...args) => {
    const folder = freshFolder();
    expect(await dicehallHere(args, {}, folder)).toEqual(failure(/there is no file \.\/dicehall\.db/u));
    expect(readdirSync(folder)).toEqual([]);
  },
);

test.each([
  ["backup", /^dicehall: .*pg_dump.*\n$/u],
  ["restore", /^dicehall: .*pg_restore.*\n$/u],
])("%s says in one line what to do on PostgreSQL", async (command, words) => {
  expect(await runHere("postgresql://127.0.0.1/never_opened", command, "copy.db")).toEqual(failure(words));
});
