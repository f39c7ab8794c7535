import { afterEach, expect, test } from "vitest";
import { FORMAT } from "../../../src/hall/stored/documents.js";
import { allEntries, countRows } from "../../../src/store/audit/rows.js";
import { openSnapshot } from "../../../src/store/audit/snapshot.js";
import { startApp } from "../../support/servers/app.js";
import { auditOf, tamper } from "../../support/servers/audit.js";
import { playAnEvening, whilePlaying } from "../../support/scenes/evening.js";
import { CRAPS, everyItem, ok, start } from "../../support/calls/http.js";
import { dicehall } from "../../support/servers/process.js";
import { range } from "../../support/calls/stream.js";

const app = await startApp();
const url = app.databaseUrl;
const { ana, account, table, match, loaded } = await playAnEvening(app);
const reseeding = await dicehall(["reseed"], { DATABASE_URL: url });
await ok(ana.post(`${table.path}/bets`, { bets: [{ type: "field", amount: 1 }] }));
// The buy bet is off on a come-out, so it stays.
await ok(ana.post(`${table.path}/rolls`));
const events = await everyItem(ana, `${table.path}/events`);
const matchEvents = await everyItem(ana, `${match.path}/events`);
await app.close();

const TABLES = ["Account", "Entry", "Game", "Action", "Stat"];
await tamper(url, TABLES.map((name) => `CREATE TABLE "Kept${name}" AS SELECT * FROM "${name}"`).join(";"));
afterEach(() =>
  tamper(
    url,
    TABLES.map((name) => `DELETE FROM "${name}"; INSERT INTO "${name}" SELECT * FROM "Kept${name}"`).join(";"),
  ),
);

const first = (type, among = events) => among.find((event) => event.type === type);
const [drawn, rolled, reseeded] = ["drawn", "rolled", "reseeded"].map((type) => first(type));
const otherDice = [(rolled.dice[0] % 6) + 1, rolled.dice[1]];
const ZEROS = "0".repeat(64);

const inAccount = (change) => `UPDATE "Account" SET ${change} WHERE "id" = '${account.id}'`;
const inEntry = (seq, change) => `UPDATE "Entry" SET ${change} WHERE "accountId" = '${account.id}' AND "seq" = ${seq}`;
const inGame = (game, change) => `UPDATE "Game" SET ${change} WHERE "id" = '${game.id}'`;
const inState = (game, from, to) => inGame(game, `"state" = REPLACE("state", '${from}', '${to}')`);
const inEvents = (game, from, to) =>
  `UPDATE "Action" SET "events" = REPLACE("events", '${from}', '${to}') WHERE "gameId" = '${game.id}'`;
/** Of two equal keys in JSON, the later counts. */
const overriding = (field, value, before) => [`"${before}":`, `"${field}":${JSON.stringify(value)},"${before}":`];

test("the reseed command reseeds the open games alone", () => {
  expect(reseeding).toEqual({ code: 0, stdout: "Reseeded 2 open games.\n", stderr: "" });
});

test("a sound database has no fault, and every row is read", async () => {
  const found = await auditOf(url);
  expect(found).toMatchObject({ faults: [], accounts: 1, games: 3 });
  expect(found.rolls).toBe([...events, ...matchEvents].filter(({ type }) => type === "rolled").length);
  expect(found.progress.read).toBe(found.progress.total);
});

// prettier-ignore
test.each([
  ["a raised balance", inAccount(`"balance" = "balance" + 1`), account, /its balance is \d+, but its ledger comes to/u],
  ["a raised inPlay", inAccount(`"inPlay" = 113`), account, /its inPlay is 113, but its ledger comes to 112/u],
  ["a wrong account version", inAccount(`"version" = 99`), account, /its version is 99, but its ledger ends at/u],
  ["a lost account", `DELETE FROM "Account"`, account, /it has a ledger, but the account is missing/u],
  ["a lost ledger", `DELETE FROM "Entry"`, account, /its ledger ends at entry 0/u],
  ["a lost entry", `DELETE FROM "Entry" WHERE "seq" = 2`, account, /entry 2 is missing, and the next is 3/u],
  ["a lost opening", `DELETE FROM "Entry" WHERE "seq" = 1`, account, /entry 1 is missing/u],
  ["a wrong running balance", inEntry(2, `"balance" = 5`), account, /entry 2 shows 5 .* lead to 5025/u],
  ["a wrong change", inEntry(2, `"balanceChange" = 26`), account, /entry 2 shows 5025 .* lead to 5026/u],
  ["a balance below zero", inEntry(2, `"balance" = -1`), account, /entry 2 is below zero/u],
  ["a second opening", inEntry(2, `"kind" = 'opening'`), account, /entry 2 cannot be of the kind opening/u],
  ["a win passed off as an adjustment", inEntry(3, `"kind" = 'adjustment', "gameId" = NULL`), table, /its events give plr_\w+ a net of/u],
  ["a raised bet", inState(table, '"amount":100,', '"amount":900,'), account, /its inPlay is 112, but its open bets and stakes come to 912/u],
  ["a raised stake", inState(match, '"stake":7', '"stake":8'), match, /has 8 in open bets and stakes here, but its ledger says 7/u],
  ["a wrong seat net", inState(loaded, '"net":50', '"net":51'), loaded, /has a net of 51, but the ledger says 50/u],
  ["a wrong settlement", inEvents(loaded, '"net":50', '"net":60'), loaded, /a net of 60, but the ledger says 50/u],
  ["a wrong prize", inEvents(match, ...overriding("winners", [ana.id], "points")) + ";" + inEvents(match, ...overriding("prize", 99, "points")), match, /its events give plr_\w+ a net of 92/u],
  ["a lost action", `DELETE FROM "Action" WHERE "gameId" = '${table.id}' AND "lastSeq" = ${reseeded.seq}`, table, /its events from seq \d+ to \d+ are missing/u],
  ["a lost last action", `DELETE FROM "Action" WHERE "gameId" = '${table.id}' AND "lastSeq" = ${events.length}`, table, /its version is \d+, but its events end at/u],
  ["a game without events", `DELETE FROM "Action" WHERE "gameId" = '${table.id}'`, table, /its events end at seq 0/u],
  ["an event stored twice", inEvents(table, '[{"type":"reseeded"', '[{"type":"joined","playerId":"x"},{"type":"reseeded"'), table, /are stored twice/u],
  ["a lost game", `DELETE FROM "Game" WHERE "id" = '${table.id}'`, table, /it has events, but the game is missing/u],
  ["an unknown type", inGame(table, `"type" = 'poker'`), table, /its type poker is unknown/u],
  ["a column that differs from the state", inGame(table, `"deadlineMs" = 5`), table, /its column deadlineMs differs/u],
  ["an ended game reopened", inState(loaded, '"status":"ended"', '"status":"open"'), loaded, /it is open, but its events say not/u],
  ["events that are not JSON", inEvents(table, '"reseeded"', "reseeded"), table, /events stored at seq \d+ are damaged: not JSON/u],
  ["events of the wrong shape", inEvents(table, '"serverSeed"', '"seed"'), table, /are damaged: wrong at \/events\/\d\/serverSeed/u],
  ["a state that is not JSON", inGame(table, `"state" = SUBSTR("state", 1, 120)`), table, /its state is damaged: not JSON\.$/u],
  ["a state of the wrong shape", inState(match, '"seats"', '"chairs"'), match, /its state is damaged: wrong at \/game\/seats/u],
  ["a state from a later release", inState(match, `"v":${FORMAT}`, '"v":99'), match, /its state is damaged: in format 99, which/u],
  ["a changed die", inEvents(table, `"dice":[${rolled.dice}],"total":${rolled.total}`, `"dice":[${otherDice.join()}],"total":${otherDice[0] + otherDice[1]}`), table, /the dice are .* but draw 1 gives/u],
  ["a changed seed", inEvents(table, drawn.serverSeed, ZEROS), table, /the seed of draw 1 is not the one/u],
  ["a changed reseeding", inEvents(table, reseeded.commitment, ZEROS), table, /the seed of draw 4 is not the one/u],
  ["a changed seed in a loaded game", inEvents(loaded, ...overriding("serverSeed", ZEROS, "clientSeeds")), loaded, /the seed of draw 1 is not/u],
  ["a swapped secret seed", inState(table, ...overriding("serverSeed", ZEROS, "clientSeeds")), table, /its secret seed is not the one/u],
  ["a swapped commitment", inState(table, ...overriding("commitment", ZEROS, "draws")), table, /it has commitment 0+, but its events say/u],
  ["a wrong count of draws", inState(table, '"draws":4', '"draws":5'), table, /it has draws 5, but its events say 4/u],
  ["a loaded game passed off as fair", inState(loaded, '"loaded":true', '"loaded":false'), loaded, /it has loaded false/u],
  ["a raised stat", `UPDATE "Stat" SET "value" = 9 WHERE "name" = 'beatThat.rounds'`, ana, /beatThat.rounds is 9, but the games' events come to 1/u],
  ["a lost stat", `DELETE FROM "Stat" WHERE "name" = 'craps.wagered'`, ana, /craps.wagered is 0, but the games' events come to 71/u],
])("it names %s", async (_, damage, subject, words) => {
  await tamper(url, damage);
  const { faults } = await auditOf(url);
  expect(faults.filter((fault) => fault.startsWith(`${subject.id}: `))).toContainEqual(expect.stringMatching(words));
});

test("one damaged game does not hide the next, or put it under suspicion", async () => {
  await tamper(url, `${inGame(table, `"state" = ''`)}; ${inEvents(loaded, '"net":50', '"net":60')}`);
  const subjects = (await auditOf(url)).faults.map((fault) => fault.split(":")[0]);
  expect(subjects).toEqual(expect.arrayContaining([table.id, loaded.id]));
  expect(subjects).not.toContain(match.id);
});

test("the command lists the faults as plain text, and exits 1", async () => {
  await tamper(url, inEntry(2, `"kind" = '\u001B[2Jgift'`));
  const { code, stdout, stderr } = await dicehall(["audit"], { DATABASE_URL: url });
  expect(stdout).toContain(`${account.id}: entry 2 cannot be of the kind  [2Jgift.\n`);
  expect({ code, stderr }).toEqual({ code: 1, stderr: "dicehall: The audit found 1 fault.\n" });
});

test("the command follows a long game and ledger to their ends, and finds one wrong die deep inside", async () => {
  const long = await startApp();
  const ben = await long.signUp();
  const game = await start(ben, CRAPS);
  for (let done = 0; done < 600; done += 50)
    await Promise.all(
      range(1, 50).map(() => ok(ben.post(`${game.path}/rolls`, { bets: [{ type: "field", amount: 1 }] }))),
    );
  await long.close();
  const audit = () => dicehall(["audit"], { DATABASE_URL: long.databaseUrl });
  expect((await audit()).stdout).toMatch(/ and 600 fair rolls\.\nEverything adds up/u);

  await tamper(
    long.databaseUrl,
    `UPDATE "Action" SET "events" = REPLACE("events", '"sides":6', '"sides":8') WHERE "events" LIKE '%"draw":500,%'`,
  );
  expect(await audit()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      new RegExp(`^${game.id}: At seq \\d+: the game's dice do not have 8 sides\\.\\nChecked`, "u"),
    ),
  });
});

test("the command finds nothing wrong while a server plays", async () => {
  const live = await startApp();
  const ran = await whilePlaying(live, () => dicehall(["audit"], { DATABASE_URL: live.databaseUrl }));
  expect(ran).toMatchObject({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(/^Checked 1 account, .*\nEverything adds up/u),
  });
  expect(ran.wagers).toBeGreaterThan(2);
});

test("a snapshot neither sees nor stalls what is played after it", async () => {
  const live = await startApp();
  const ben = await live.signUp("Ben");
  const { path } = await start(ben, CRAPS);
  const snapshot = await openSnapshot(live.databaseUrl);
  await ok(ben.post(`${path}/wagers`, { amount: 5 }));

  const kinds = [];
  for await (const { kind } of allEntries(snapshot)) kinds.push(kind);
  expect([kinds, await countRows(snapshot)]).toEqual([["opening"], 4]);
  await snapshot.close();
});
