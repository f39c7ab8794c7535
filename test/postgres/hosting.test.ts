// PostgreSQL as hosts provide it: with other defaults, behind a pooler, asleep, or restored from a dump.
import { execFileSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startApp } from "../support/servers/app.js";
import { auditOf } from "../support/servers/audit.js";
import { dicehallHere } from "../support/servers/command.js";
import { atEnd, freshDatabaseUrl, freshFolder } from "../support/servers/database.js";
import { everyItem } from "../support/calls/http.js";
import {
  drawIn,
  expectExactlyTheAnswers,
  expectUnavailable,
  roll,
  seatPlayer,
  sendRoll,
} from "../support/calls/load.js";
import { launch, startProcess } from "../support/servers/process.js";
import { eventually, openStream } from "../support/calls/stream.js";
import { freePort } from "./cluster.mjs";
import { connectTo } from "./support.js";

const onPort = (url, port) => Object.assign(new URL(url), { port }).href;

test("writes are read committed and synchronous, whatever the database's defaults", async () => {
  const DATABASE_URL = await freshDatabaseUrl();
  const alter = `ALTER DATABASE ${new URL(DATABASE_URL).pathname.slice(1)} SET`;
  const sql = await connectTo(DATABASE_URL);
  await sql(`${alter} default_transaction_isolation = 'repeatable read'; ${alter} synchronous_commit = off`);
  const { hall } = await startApp({ DATABASE_URL });

  const settings = await hall.store.queue.submit({}, async (batch) => {
    const { prisma } = await batch.forReading();
    return prisma.$queryRaw`SELECT current_setting('transaction_isolation') AS a, current_setting('synchronous_commit') AS b`;
  });

  expect(settings).toEqual([{ a: "read committed", b: "on" }]);
});

async function startPgBouncer(databaseUrl) {
  const { hostname, port, username, password } = new URL(databaseUrl);
  const [folder, listenPort] = [freshFolder(), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "users"), `"${username}" "${password}"\n`);
  const settings = `listen_addr=127.0.0.1 listen_port=${listenPort} unix_socket_dir= pool_mode=session max_client_conn=60 default_pool_size=60 auth_type=scram-sha-256 auth_file=users`;
  writeFileSync(
    join(folder, "ini"),
    `[databases]\n* = host=${hostname} port=${port}\n[pgbouncer]\n${settings.replaceAll(" ", "\n")}\n`,
  );
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ["-u", "nobody"] : [];
  const { output } = launch(["pgbouncer", ...user, "ini"], { PATH: `${process.env.PATH}:/usr/sbin` }, folder);
  await eventually(() => expect(output.stderr).toContain("process up"));
  return onPort(databaseUrl, listenPort);
}

test("two servers play, stream and audit through PgBouncer in session mode", async () => {
  const DATABASE_URL = await startPgBouncer(await freshDatabaseUrl());
  const [one, two] = [await startApp({ DATABASE_URL }), await startApp({ DATABASE_URL })];
  const table = await seatPlayer(one);
  const stream = await openStream(two.as(table.player.token), `${table.game.path}/stream`);

  await stream.reach((await roll(one, table)).game.version);

  await expectExactlyTheAnswers(two, [table]);
  expect((await auditOf(DATABASE_URL)).faults).toEqual([]);
});

test("the start waits for a database that is not listening yet, and then takes longer to wake than a request would wait", async () => {
  const url = new URL(await freshDatabaseUrl());
  let waking;
  const proxy = createServer(async (socket) => {
    await (waking ??= new Promise((resolve) => setTimeout(resolve, 2500)));
    socket.pipe(connect(Number(url.port), url.hostname).on("error", () => {})).pipe(socket.on("error", () => {}));
  });
  const port = await freePort();
  setTimeout(() => proxy.listen(port, "127.0.0.1"), 500);
  atEnd(() => proxy.close());

  const app = await startApp({ DATABASE_URL: onPort(url, port) });

  expect((await app.nobody.get("/readyz")).status).toBe(200);
});

test.each(["LATIN1", "SQL_ASCII"])("a database in %s is refused, and left empty", async (encoding) => {
  const url = await freshDatabaseUrl();
  const DATABASE_URL = `${url}_other`;
  const name = new URL(DATABASE_URL).pathname.slice(1);
  await (
    await connectTo(url)
  )(`CREATE DATABASE ${name} ENCODING '${encoding}' TEMPLATE template0`);

  const ran = await dicehallHere([], { DATABASE_URL, PORT: "0" });

  expect(ran).toMatchObject({ code: 1, stderr: expect.stringMatching(`${encoding}.*UTF-8`) });
  expect(await (await connectTo(DATABASE_URL))("SELECT 1 FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

/** A stopped server, and a dump that holds a seed which it has since revealed. */
async function dumpAndRollOn() {
  const app = await startApp();
  const table = await seatPlayer(app);
  const dump = execFileSync("pg_dump", ["--format=custom", app.databaseUrl]);
  const revealed = drawIn(await roll(app, table));
  await app.close();
  return { app, table, dump, revealed };
}

test.each([
  ["a new database", freshDatabaseUrl, []],
  ["the same database", (url) => url, ["--clean"]],
])("a dump that is restored into %s is reseeded, once", async (_, targetOf, flags) => {
  const { app, table, dump, revealed } = await dumpAndRollOn();
  const DATABASE_URL = await targetOf(app.databaseUrl);

  execFileSync("pg_restore", [...flags, "--single-transaction", `--dbname=${DATABASE_URL}`], { input: dump });

  await (await startApp({ DATABASE_URL })).close();
  await (
    await connectTo(DATABASE_URL)
  )("VACUUM FULL");
  const again = await startApp({ DATABASE_URL });
  const drawn = drawIn(await roll(again, table));
  expect(drawn.draw).toBe(revealed.draw);
  expect(drawn.serverSeed).not.toBe(revealed.serverSeed);
  const events = await everyItem(again.as(table.player.token), `${table.game.path}/events`);
  expect(events.filter(({ type }) => type === "reseeded")).toHaveLength(1);
});

test("rows that are restored into the same tables are reseeded", async () => {
  const { app, table, dump, revealed } = await dumpAndRollOn();
  const sql = await connectTo(app.databaseUrl);
  const tables = await sql("SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public'");
  await sql(`TRUNCATE ${tables.map(({ name }) => name).join(", ")}`);

  execFileSync("pg_restore", ["--data-only", "--disable-triggers", `--dbname=${app.databaseUrl}`], { input: dump });

  const again = await startApp({ DATABASE_URL: app.databaseUrl });
  expect(drawIn(await roll(again, table)).serverSeed).not.toBe(revealed.serverSeed);
});

test("a dump that is restored under a running server stops play", async () => {
  const server = await startProcess();
  const table = await seatPlayer(server);
  const dump = execFileSync("pg_dump", ["--format=custom", server.databaseUrl]);
  await roll(server, table);

  execFileSync("pg_restore", ["--clean", "--single-transaction", `--dbname=${server.databaseUrl}`], { input: dump });

  await expectUnavailable(sendRoll(server, table));
  expect((await server.nobody.get("/readyz")).status).toBe(503);
});
