// Requests that reach two servers at the same moment.
import { expect, test } from "vitest";
import { CRAPS, everyItem, ok, start } from "../support/calls/http.js";
import {
  expectExactlyTheAnswers,
  expectLedgerAddsUp,
  FIELD_ROLL,
  roll,
  seatPlayer,
  seatPlayers,
  sendRoll,
} from "../support/calls/load.js";
import { eventually, range } from "../support/calls/stream.js";
import { connectTo, countWaiting, startServers, tally } from "./support.js";

const servers = await startServers(2);
const [first, second] = servers;
const sql = await connectTo(first.databaseUrl);

/** On a slow machine, one server can hold a lock for longer than the other waits. */
const patiently = (sent) => sent.retry(5, (_, answer) => answer?.status === 503);

/** Sends `count` requests at once as one player, to each server in turn. */
const race = ({ token }, count, send) =>
  Promise.all(range(0, count - 1).map((index) => patiently(send(servers[index % 2].as(token), index))));

/** Holds back writes to a table until both servers wait, so that their transactions are sure to overlap. */
async function overlapping(table, send) {
  await sql(`BEGIN; LOCK "${table}" IN SHARE MODE`);
  const answers = send();
  await eventually(async () => expect(await countWaiting(sql)).toBe(2)).finally(() => sql("ROLLBACK"));
  return answers;
}

const startGames = (host, count) => Promise.all(range(1, count).map(() => start(host, CRAPS)));

test("one account in several games cannot spend its coins twice", async () => {
  const ana = await first.signUp();
  const account = await ok(ana.post("/v1/accounts", { balance: 100 }));
  const games = await startGames(ana, 8);
  const answers = await overlapping("Entry", () =>
    race(ana, 8, (as, index) => as.post(`${games[index].path}/bets`, { bets: [{ type: "pass", amount: 60 }] })),
  );
  expect(tally(answers)).toEqual({ 200: 1, "insufficient-funds": 7 });
  expect((await expectLedgerAddsUp(ana, account.id)).at(-1)).toMatchObject({ balance: 40, inPlay: 60 });
});

test("one account that wins and loses in several games through both servers keeps every coin", async () => {
  const { player, account } = await seatPlayer(first);
  const games = await startGames(player, 5);
  const answers = await race(player, 200, (as, index) => as.post(`${games[index % 5].path}/rolls`, FIELD_ROLL));
  expect(tally(answers)).toEqual({ 200: 200 });
  const net = answers.reduce((sum, { body }) => sum + body.events.at(-1).settlements[0].net, 0);
  const entries = await expectLedgerAddsUp(player, account.id);
  expect(entries.at(-1)).toMatchObject({ seq: 201, balance: account.balance + net, inPlay: 0 });
  expect((await ok(player.get("/v1/players/me"))).stats.craps).toEqual({ wagered: 1000, net });
});

test("the same Idempotency-Key at both servers acts once", async () => {
  const table = await seatPlayer(first);
  const answers = await overlapping("StoredAnswer", () =>
    Promise.all([...servers, ...servers].map((server) => patiently(sendRoll(server, table)))),
  );
  expect(tally(answers)).toEqual({ 200: 4 });
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(answers.filter(({ headers }) => headers["idempotent-replayed"] === "true")).toHaveLength(3);
  table.answers.push(answers[0].body);
  await expectExactlyTheAnswers(second, [table]);
});

test("one key for two requests that share no lock serves one and refuses the other", async () => {
  const { player, game } = await seatPlayer(first);
  const answers = await overlapping("StoredAnswer", () =>
    race(player, 2, (as, index) =>
      (index === 0 ? as.post(`${game.path}/rolls`, FIELD_ROLL) : as.patch("/v1/players/me", { name: "Bo" })).set(
        "Idempotency-Key",
        "shared",
      ),
    ),
  );
  expect(tally(answers)).toEqual({ 200: 1, "idempotency-key-reused": 1 });
});

test("the last seats go to as many as there is room for", async () => {
  const host = await first.signUp();
  const game = await start(host, CRAPS, { visibility: "public", maxSeats: 4 });
  const guests = await Promise.all(range(1, 8).map(() => first.signUp()));
  const answers = await overlapping("Member", () =>
    Promise.all(guests.map(({ token }, index) => patiently(servers[index % 2].as(token).post(`${game.path}/seats`)))),
  );
  expect(tally(answers)).toEqual({ 200: 3, "game-full": 5 });
  expect((await ok(host.get(game.path))).seats).toHaveLength(4);
});

test("a player who starts two games at once gets one default account", async () => {
  const ana = await first.signUp();
  const answers = await overlapping("Account", () => race(ana, 2, (as) => as.post(CRAPS)));
  expect(tally(answers)).toEqual({ 201: 2 });
  expect(await everyItem(ana, "/v1/accounts")).toHaveLength(1);
});

test.each([
  ["accounts", "Account", "/v1/accounts", 100],
  ["tokens", "Token", "/v1/players/me/tokens", 99],
])("the limit on %s holds across servers", async (_, table, path, room) => {
  const ana = await first.signUp();
  await Promise.all(range(2, room).map(() => ok(ana.post(path))));
  const answers = await overlapping(table, () => race(ana, 4, (as) => as.post(path)));
  expect(tally(answers)).toEqual({ 201: 1, "limit-exceeded": 3 });
});

test.each([
  ["player", "Player", "/v1/players", { name: "Bo", managed: true }],
  ["game", "Game", CRAPS, {}],
])("an externalId goes to one %s", async (_, table, path, body) => {
  const ana = await first.signUp();
  const answers = await overlapping(table, () => race(ana, 4, (as) => as.post(path, { ...body, externalId: "7" })));
  expect(tally(answers)).toEqual({ 201: 1, "external-id-taken": 3 });
});

test("a player is either deleted or seated, never both", async () => {
  const teacher = await first.signUp();
  const pupil = await ok(teacher.post("/v1/players", { name: "Bo", managed: true }));
  const { path } = await start(teacher, CRAPS);
  const answers = await overlapping("Account", async () => {
    const joining = Promise.resolve(patiently(teacher.post(`${path}/seats`, { playerId: pupil.id })));
    await eventually(async () => expect(await countWaiting(sql)).toBe(1));
    return Promise.all([joining, patiently(second.as(teacher.token).delete(`/v1/players/${pupil.id}`))]);
  });
  expect([
    { 200: 1, "player-seated": 1 },
    { 204: 1, "not-found": 1 },
  ]).toContainEqual(tally(answers));
});

test("an action that deadlocks with another program is run again, and answered", async () => {
  const table = await seatPlayer(first);
  await sql("BEGIN; SET LOCAL deadlock_timeout = '1min'");
  await sql('SELECT FROM "Account" WHERE "id" = $1 FOR UPDATE', [table.account.id]);
  const rolling = roll(first, table);
  await eventually(async () => expect(await countWaiting(sql)).toBe(1));
  await sql('SELECT FROM "Game" WHERE "id" = $1 FOR UPDATE', [table.game.id]);
  await sql("ROLLBACK");
  await rolling;
  await expectExactlyTheAnswers(second, [table]);
});

test("an action that a trigger refuses fails alone", async () => {
  const [bad, ...good] = await seatPlayers(first, 8);
  await sql(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'refused'; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON "Entry" FOR EACH ROW
      WHEN (NEW."accountId" = '${bad.account.id}') EXECUTE FUNCTION refuse()`);
  const [answer] = await Promise.all([sendRoll(first, bad), ...good.map((table) => roll(first, table))]);
  expect(tally([answer])).toEqual({ internal: 1 });
  await expectExactlyTheAnswers(second, [bad, ...good]);
});

test("transfers in both directions through both servers keep the total, and never deadlock", async () => {
  const bot = await first.signUp();
  const { data: members } = await ok(
    bot.post("/v1/players/imports", { players: range(1, 4).map(() => ({ name: "Member" })) }),
  );
  const accounts = await Promise.all(members.map(({ id }) => ok(bot.post("/v1/accounts", { playerId: id }))));
  const give = (as, index) => {
    const [from, to] = [index % 4, ((index % 4) + 1 + (index % 3)) % 4].map((at) => accounts[at].id);
    return as.post(`/v1/accounts/${from}/transfers`, { toAccountId: to, amount: 1 + (index % 7) });
  };
  const overlapped = await overlapping("Entry", () => race(bot, 12, give));
  // Without the lock, and without retries: a deadlock would outlast the wait for a lock.
  const free = await Promise.all(
    range(0, 399).map((index) => give(servers[Math.floor(index / 5) % 2].as(bot.token), index)),
  );
  expect(tally([...overlapped, ...free])).toEqual({ 200: 412 });

  const board = await everyItem(bot, "/v1/leaderboards/coins");
  expect(board.reduce((sum, { score }) => sum + score, 0)).toBe(4000);
  for (const { id, playerId } of accounts)
    expect((await expectLedgerAddsUp(bot, id)).at(-1).balance).toBe(
      board.find((row) => row.playerId === playerId).score,
    );
});

test.each([
  ["a manager", () => first.signUp()],
  ["the operator", () => first.operator],
])("of the seasons that %s starts through both servers, one stays open", async (_, owner) => {
  const caller = await owner();
  const answers = await overlapping("Season", () => race(caller, 8, (as) => as.post("/v1/seasons", { name: "Week" })));
  expect(tally(answers)).toEqual({ 201: 8 });
  const ids = answers.map(({ body }) => body.id);
  const seasons = (await everyItem(caller, "/v1/seasons")).filter(({ id }) => ids.includes(id));
  expect([seasons.length, seasons.filter(({ endedAt }) => endedAt === null).length]).toEqual([8, 1]);
});

test("two imports of one roster add each player once", async () => {
  const teacher = await first.signUp();
  const players = range(1, 30).map((number) => ({ name: "Child", externalId: `pupil-${number}` }));
  const answers = await overlapping("Player", () =>
    race(teacher, 4, (as) => as.post("/v1/players/imports", { players })),
  );
  for (const { body } of answers) expect(body.data).toEqual(await everyItem(teacher, "/v1/players"));
});
