import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { auditOf } from "../../support/servers/audit.js";
import { BEAT_THAT, CRAPS, ok, start } from "../../support/calls/http.js";
import { bet, coinsOf, gameOfStrangers, leaversIn, wait } from "../../support/scenes/tables.js";

const app = await startApp();
const turnSeconds = 1000;

/** Lets the clock run out, and returns the events of its move. */
async function timeOut(reader, { path }) {
  const { version } = await ok(reader.get(path));
  await wait(app, turnSeconds);
  return (await ok(reader.get(`${path}/events?after=${version}`))).data.filter(({ type }) => type !== "drawn");
}

const textsOf = (events) => events.map(({ text }) => text);

describe("in Beat That", () => {
  test("the story says who the server played for, and that seat leaves the second time and can come back", async () => {
    const body = { turnSeconds, loadedDice: [1, 1, 3, 5, 2, 2] };
    const [game, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], body);
    const round = () => ok(ana.post(`${game.path}/rounds`));
    await round();
    const first = await timeOut(ana, game);
    expect(first.slice(0, 3).map(({ text, byServer }) => [text, byServer])).toEqual([
      ["The server rolled 3 and 5 for Ben.", true],
      ["The server made 53 for Ben.", true],
      ["Computer rolled 2 and 2.", undefined],
    ]);
    expect(leaversIn(first)).toEqual([]);

    await round();
    expect(leaversIn(await timeOut(ana, game))).toEqual([[ben.id, "idle"]]);
    expect((await round()).game.round).toMatchObject({ index: 3, status: "done" });

    await ok(ben.post(`${game.path}/seats`));
    await round();
    expect(leaversIn(await timeOut(ana, game)), "coming back starts the count again").toEqual([]);
  });

  test("a roll between two timeouts keeps the seat, also when one request rolls for several", async () => {
    const ana = await app.signUp();
    const game = await start(ana, BEAT_THAT, { turnSeconds, players: [{}, { name: "Ben" }, { name: "Cleo" }] });
    for (let time = 0; time < 2; time++) {
      await ok(ana.post(`${game.path}/rolls`));
      const events = [...(await timeOut(ana, game)), ...(await timeOut(ana, game))];
      expect([events.filter(({ byServer }) => byServer).length, leaversIn(events)]).toEqual([4, []]);
      await ok(ana.post(`${game.path}/rounds`));
    }
  });

  test("a staked seat that times out twice in one round leaves once, and is still paid", async () => {
    const rules = { dice: 1, stake: 10, ties: "reroll", computer: false };
    const body = { turnSeconds, rules, loadedDice: [3, 3, 1, 6] };
    const [game, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], body);
    await ok(ana.post(`${game.path}/rolls`));
    await timeOut(ana, game);
    await ok(ana.post(`${game.path}/rolls`));
    expect([leaversIn(await timeOut(ana, game)), await coinsOf(ben)]).toEqual([[[ben.id, "idle"]], [1010, 0]]);
  });
});

describe("in craps", () => {
  const body = { turnSeconds, loadedDice: [2, 2, ...Array.from({ length: 12 }, () => 3), 2, 2] };

  test("a shooter who times out passes the dice on, and leaves the second time while its bet rides", async () => {
    const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], body);
    await bet(ana, game, "pass", 10);
    expect(textsOf(await timeOut(ben, game))).toEqual([
      "The server rolled 2 + 2 = 4 for Ana. The point is 4. The dice pass to Ben.",
    ]);
    await timeOut(ben, game);

    expect(await timeOut(ben, game)).toMatchObject([
      { type: "rolled", playerId: ana.id, nextShooterId: ben.id, byServer: true },
      { type: "left", playerId: ana.id, reason: "idle" },
    ]);
    expect(await coinsOf(ana)).toEqual([990, 10]);
    expect((await ok(ana.post(`${game.path}/seats`))).game.seats[0].status).toBe("seated");
  });

  test("a bet between two timeouts keeps that seat, and no other", async () => {
    const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], body);
    await bet(ana, game, "pass", 10);
    await timeOut(ana, game);
    await timeOut(ana, game);
    await bet(ana, game, "field", 5);
    expect(leaversIn([...(await timeOut(ana, game)), ...(await timeOut(ana, game))])).toEqual([[ben.id, "idle"]]);
  });

  test("the last seat to leave as idle ends the game, and its bets are played out", async () => {
    const ana = await app.signUp();
    const game = await start(ana, CRAPS, { turnSeconds, loadedDice: [2, 2, 3, 3, 1, 3] });
    await bet(ana, game, "pass", 10);
    await timeOut(ana, game);
    expect(textsOf(await timeOut(ana, game)).slice(1)).toEqual([
      "Ana let the clock run out and leaves the game.",
      "The server rolled 1 + 3 = 4 for Ana. Ana makes the point! Ana wins 10 coins.",
      "The game is over.",
    ]);
    expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
  });
});
