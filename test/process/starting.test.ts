import { once } from "node:events";
import { readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseSettings } from "../../src/app/settings.js";
import { startApp } from "../support/servers/app.js";
import { dicehallHere } from "../support/servers/command.js";
import { atEnd, freshFolder, freshSqliteUrl } from "../support/servers/database.js";
import { ok, refused } from "../support/calls/http.js";
import { dicehall, launch, MAIN, whenReady } from "../support/servers/process.js";
import { openFile } from "./support.js";

/** The one line with which the server refuses to start. */
async function refusal(env, cwd?, run = dicehall) {
  const { code, stdout, stderr } = await run([], { PORT: "0", ...env }, cwd);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^dicehall: .+\.\n$/u) });
  expect(stdout).not.toContain("ready");
  return stderr;
}

const refusalHere = (env) => refusal(env, freshFolder(), dicehallHere);

/** A loopback port whose owner hangs up on every caller. */
async function takenPort() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  atEnd(() => void server.close());
  return String(server.address().port);
}

const BAD_SETTINGS = {
  PORT: ["http", "-1", "65536", "80.5", "1e3"],
  BASE_PATH: ["dice", "//dice", "/a b", "/dice/..", "/:id", "/*"],
  DATABASE_URL: [
    "dicehall.db",
    "file:",
    "file::memory:",
    "file:dev.db?connection_limit=1",
    "file:///data/dev.db?mode=rwc",
    "file://./dev.db",
    "file://dev.db",
    "file://",
    "file:///data/my%20dice.db",
    "mysql://ana:hunter2@localhost/dice",
  ],
  OPERATOR_KEY: ["hunter2", "long enough, but with spaces in it"],
  SIGNUP: ["shut"],
  MAX_OPENING_BALANCE: ["1,000", "1000000000001"],
  RATE_LIMIT: ["off"],
  MAX_STREAMS: ["-1"],
  CORS_ORIGINS: [
    "example.org",
    "https://*.example.org",
    "https://example.org/table",
    "*,https://example.org",
    "http://a:b",
  ],
  TRUST_PROXY: ["2", "proxy.example.org", "10.0.0.0/33", "0.0.0.0/0", "::/0"],
  LOG_LEVEL: ["loud"],
  ALLOW_LOADED_DICE: ["maybe"],
};

test.each(Object.entries(BAD_SETTINGS).flatMap(([name, values]) => values.map((value) => [name, value])))(
  "%s=%s is refused with what would be right",
  (name, value) => {
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be [^;\\n]+\\.$`, "u"));
  },
);

test("every bad setting is named in one line, no value is shown, and nothing is created", async () => {
  const folder = freshFolder();
  const env = Object.fromEntries(Object.keys(BAD_SETTINGS).map((name) => [name, "hunter2"]));
  const line = await refusal(env, folder);
  for (const name of Object.keys(env)) expect(line).toContain(`${name} must be`);
  expect(line).not.toContain("hunter2");
  expect(readdirSync(folder)).toEqual([]);
});

test("settings come from .env, beneath the environment, and the database is its owner's alone", async () => {
  const folder = freshFolder();
  writeFileSync(join(folder, ".env"), "PORT=wrong\nSIGNUP=closed\nOPERATOR_KEY=\n");
  const server = await whenReady(launch([process.execPath, MAIN], { PORT: "0" }, folder));
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/u);
  expect(server.output.stdout).toContain(`Database: ${join(realpathSync(folder), "dicehall.db")}\n`);
  await refused(server.nobody.post("/v1/players", { name: "Ana" }), 403, "signup-closed");
  await ok(server.nobody.get("/readyz"));
  for (const name of ["dicehall.db", "dicehall.db-wal"]) expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
});

describe(".env", () => {
  const LINE = "DATABASE_URL=file:dés.db";
  function folderWith(bytes) {
    const folder = freshFolder();
    writeFileSync(join(folder, ".env"), bytes);
    return folder;
  }

  test.each([
    ["after a byte order mark", `\uFEFF${LINE}\n`],
    ["below a line of spaces", `PORT=0\n   \n${LINE}\n`],
    ["indented, below an indented comment", `  # PORT=1\n\t${LINE}`],
    ["with Windows line ends", `PORT=0\r\n\r\n${LINE}\r\n`],
    ["with old Mac line ends", `PORT=0\r${LINE}\r`],
    ["exported, spaced, quoted and explained", 'export DATABASE_URL = "file:dés.db" # Ours\n'],
    ["without the space at its end", 'DATABASE_URL="file:dés.db "'],
    ["below a line that is no setting", `Our settings\n${LINE}\n`],
  ])("a setting is read %s", async (_, text) => {
    const { stderr } = await dicehallHere(["audit"], {}, folderWith(text));
    expect(stderr).toMatch(/there is no file dés\.db\.\n$/u);
  });

  test("an empty variable does not cancel a setting", async () => {
    const { stderr } = await dicehallHere(["audit"], { DATABASE_URL: "" }, folderWith(LINE));
    expect(stderr).toMatch(/there is no file dés\.db\.\n$/u);
  });

  test.each([
    ["Latin-1", Buffer.from(LINE, "latin1")],
    ["UTF-16 with a byte order mark", Buffer.from("\uFEFFSIGNUP=closed", "utf16le")],
    ["UTF-16 without one", Buffer.from("SIGNUP=closed", "utf16le")],
    ["big-endian UTF-16", Buffer.from("SIGNUP=closed", "utf16le").swap16()],
  ])("%s stops the start", async (_, bytes) => {
    const folder = folderWith(bytes);
    expect(await refusal({}, folder, dicehallHere)).toMatch(/\.env is not UTF-8/u);
    expect(readdirSync(folder)).toEqual([".env"]);
  });
});

test("a port in use is named", async () => {
  const PORT = await takenPort();
  expect(await refusal({ PORT })).toContain(`Port ${PORT} is already in use`);
});

test("a database in a folder that does not exist is named", async () => {
  expect(await refusalHere({ DATABASE_URL: "file:./missing/dice.db" })).toMatch(/DATABASE_URL.*missing\/dice\.db/u);
});

test("a file that is not a database is refused, and left as it was", async () => {
  const path = join(freshFolder(), "notes.txt");
  const text = "Some notes.\n".repeat(100);
  writeFileSync(path, text);
  expect(await refusalHere({ DATABASE_URL: `file:${path}` })).toContain("not a database");
  expect(readFileSync(path, "utf8")).toBe(text);
});

test.each([
  ["does not answer", (port) => `postgresql://ana:hunter2@127.0.0.1:${port}/dice`],
  ["has a broken URL", () => "postgresql://ana:hunter2@127.0.0.1:port/dice"],
])("a PostgreSQL server that %s is refused without its password", async (_, urlFor) => {
  const line = await refusal({ DATABASE_URL: urlFor(await takenPort()) });
  expect(line).toContain("Cannot open the database that DATABASE_URL names");
  expect(line).not.toContain("hunter2");
});

test("a database from a newer Dicehall is refused", async () => {
  const server = await startApp({ DATABASE_URL: freshSqliteUrl() });
  await server.close();
  openFile(server).exec(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('later', '', '9999_later', CURRENT_TIMESTAMP)`);
  expect(await refusalHere({ DATABASE_URL: server.databaseUrl })).toContain("9999_later, from a newer Dicehall");
});

test.each([
  [
    "takes no write",
    "CREATE TRIGGER no BEFORE INSERT ON \"StoredAnswer\" BEGIN SELECT RAISE(ABORT, 'no way'); END",
    "no way",
  ],
  ["lacks a column", 'ALTER TABLE "Entry" DROP COLUMN "note"', "no such column"],
])("a database that %s is never called ready", async (_, damage, cause) => {
  const server = await startApp({ DATABASE_URL: freshSqliteUrl() });
  await server.close();
  openFile(server).exec(damage);
  expect(await refusalHere({ DATABASE_URL: server.databaseUrl })).toContain(cause);
});

test("a database's path may hold any character", async () => {
  const path = join(freshFolder(), "50% of #1 é.db");
  const server = await startApp({ DATABASE_URL: `file:${path}` });
  await server.signUp();
  expect(await dicehall(["backup", `${path}..%41?`], { DATABASE_URL: server.databaseUrl })).toMatchObject({ code: 0 });
  await server.close();
  expect(readdirSync(join(path, ".."))).toEqual(["50% of #1 é.db", "50% of #1 é.db-lock", "50% of #1 é.db..%41?"]);
});
