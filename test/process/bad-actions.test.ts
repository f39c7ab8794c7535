import { expect, test } from "vitest";
import { freshSqliteUrl } from "../support/servers/database.js";
import { BEAT_THAT, ok, start } from "../support/calls/http.js";
import { expectExactlyTheAnswers, FIELD_ROLL, roll, seatPlayers } from "../support/calls/load.js";
import { startProcess } from "../support/servers/process.js";
import { eventually, range } from "../support/calls/stream.js";
import { answersIn, openWire, requestText } from "../support/calls/wire.js";
import { logOf, openFile } from "./support.js";

const server = await startProcess({ DATABASE_URL: freshSqliteUrl() });
const file = openFile(server);

/** Sent while the server is suspended, so that the rolls share a batch. */
async function rollTogether(tables) {
  const requests = tables.map((table) =>
    requestText("POST", `${table.game.path}/rolls`, {
      token: table.player.token,
      body: FIELD_ROLL,
      headers: { "Idempotency-Key": "roll-0", Connection: "close" },
    }),
  );
  const wires = await Promise.all(tables.map(() => openWire(server, requestText("GET", "/healthz"))));
  await eventually(() => expect(wires.filter(({ received }) => received === "")).toEqual([]));
  server.child.kill("SIGSTOP");
  await Promise.all(wires.map(({ socket }, index) => new Promise((sent) => socket.write(requests[index], sent))));
  server.child.kill("SIGCONT");
  return Promise.all(wires.map(async ({ closed }) => answersIn(await closed).at(-1)));
}

const trigger =
  (raise) =>
  ({ account }) => [
    `CREATE TRIGGER refuse BEFORE INSERT ON "Entry" WHEN NEW."accountId" = '${account.id}'
      BEGIN SELECT RAISE(${raise}, 'refused'); END`,
    "DROP TRIGGER refuse",
  ];

test.each([
  ["a trigger that aborts the statement", trigger("ABORT")],
  ["a trigger that rolls the transaction back", trigger("ROLLBACK")],
  [
    "a game whose state is not JSON",
    ({ game }) =>
      [`'?' || "state"`, `substr("state", 2)`].map(
        (each) => `UPDATE "Game" SET "state" = ${each} WHERE "id" = '${game.id}'`,
      ),
  ],
  [
    "a balance that is text",
    ({ account }) =>
      ["'many'", account.balance].map(
        (each) => `UPDATE "Account" SET "balance" = ${each} WHERE "id" = '${account.id}'`,
      ),
  ],
  [
    "a ledger entry that is in the way",
    ({ account }) => [
      `INSERT INTO "Entry" VALUES ('${account.id}', 2, 0, 'game', NULL, NULL, 0, 0, 0, 0, NULL)`,
      `DELETE FROM "Entry" WHERE "accountId" = '${account.id}' AND "seq" = 2`,
    ],
  ],
])("one roll that meets %s fails alone, and leaves nothing behind", async (_, sqlFor) => {
  const tables = await seatPlayers(server, 7);
  const bad = tables[4];
  const [damage, repair] = sqlFor(bad);
  file.exec(damage);
  const answers = await rollTogether(tables).finally(() => file.exec(repair));

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 500, 200, 200]);
  for (const [index, table] of tables.entries()) if (table !== bad) table.answers.push(answers[index].body);
  await ok(server.nobody.get("/readyz"));
  await roll(server, bad);
  await expectExactlyTheAnswers(server, tables);
  const failure = { status: 500, code: "internal", id: bad.game.id, error: expect.any(String) };
  await eventually(() => expect(logOf(server)).toContainEqual(expect.objectContaining(failure)));
  expect(server.output.stdout).not.toMatch(/[0-9a-f]{64}/u);
});

test("a damaged game does not stop the clocks of the others, and the log names it", async () => {
  const host = await server.signUp();
  const players = [{ name: "Bo" }, { name: "Cy" }];
  const games = await Promise.all(range(1, 3).map(() => start(host, BEAT_THAT, { players, turnSeconds: 3600 })));
  for (const { path } of games) await ok(host.post(`${path}/rolls`));
  const [unreadable, unknown, sound] = games;
  file.exec(`BEGIN IMMEDIATE;
    UPDATE "Game" SET "deadlineMs" = 2, "type" = 'yahtzee' WHERE "id" = '${unknown.id}';
    UPDATE "Game" SET "deadlineMs" = 1, "state" = '{}' WHERE "id" = '${unreadable.id}';
    UPDATE "Game" SET "deadlineMs" = 3, "state" = json_set("state", '$.game.deadlineMs', 3) WHERE "id" = '${sound.id}';
    COMMIT`);

  await eventually(async () => expect((await ok(host.get(sound.path))).round.status).toBe("done"));
  const named = expect.stringMatching(
    new RegExp(`^The clock of ${unreadable.id} cannot move: .* wrong at /\\w+$`, "u"),
  );
  await eventually(() => expect(logOf(server).map(({ error }) => error)).toContainEqual(named));
});

test("a game whose lists of ids are bytes does not fail the lobby", async () => {
  const host = await server.signUp();
  const { id } = await start(host, BEAT_THAT, { visibility: "public" });
  file.exec(`UPDATE "Game" SET "playerIds" = x'ff', "accountIds" = x'ff' WHERE "id" = '${id}'`);
  expect((await ok(server.nobody.get(`${BEAT_THAT}?visibility=public`))).data).toMatchObject([{ id }]);
});
