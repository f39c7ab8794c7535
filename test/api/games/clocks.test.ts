import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { openStream } from "../../support/calls/stream.js";
import { bet, coinsOf, gameOfStrangers, leaversIn, manage, wait, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();
// So long that the time which a test really takes never counts.
const turnSeconds = 1000;
const secondsBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / 1000;
const secondsToDeadline = ({ game, events }) => secondsBetween(events[0].at, game.deadline);

test.each([BEAT_THAT, CRAPS])(
  "in %s the clock is set to 120 by the first stranger, unless it was set",
  async (games) => {
    const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
    const { path, inviteCode } = await start(ana, games);
    const child = await withNewToken(app, ana, (await manage(ana, "Cleo")).id);

    expect((await ok(child.post(`${path}/seats`, { inviteCode }))).game.turnSeconds).toBeNull();
    expect((await ok(ben.post(`${path}/seats`, { inviteCode }))).game.turnSeconds).toBe(120);
    const [timed, host] = await gameOfStrangers(app, games, ["Ana", "Ben"], { turnSeconds });
    expect((await ok(host.get(timed.path))).turnSeconds).toBe(turnSeconds);
    for (const wrong of [4, 604_801]) await refused(ana.post(games, { turnSeconds: wrong }), 400, "invalid-request");
  },
);

describe("Beat That's clock", () => {
  test("runs only in an open round, and plays one idle turn at each deadline", async () => {
    const body = { turnSeconds, rules: { arrange: "manual" }, loadedDice: [1, 5, 2, 6, 3, 3] };
    const [{ path }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], body);
    expect((await ok(ana.get(path))).deadline).toBeNull();
    const rolled = await ok(ana.post(`${path}/rolls`));
    expect(secondsToDeadline(rolled)).toBe(turnSeconds);

    await wait(app, turnSeconds - 100);
    expect(await ok(ana.get(path))).toEqual(rolled.game);
    await wait(app, 100);
    expect((await ok(ana.get(path))).round).toMatchObject({
      turns: [{ dice: [1, 5], number: 51 }],
      turn: { playerId: ben.id, awaiting: "roll" },
    });

    await wait(app, turnSeconds);
    const game = await ok(ana.get(path));
    expect(game.round.turns.map(({ number }) => number)).toEqual([51, 62, 33]);
    expect(game).toMatchObject({ deadline: null, round: { status: "done", winners: [ben.id] } });
    expect(
      leaversIn((await ok(ana.get(`${path}/events`))).data),
      "without a stake, nobody leaves for one timeout",
    ).toEqual([]);
  });

  test("is moved by a roll or an arrangement, and not by coming and going", async () => {
    const body = { turnSeconds, rules: { dice: 1, arrange: "manual" }, loadedDice: [4] };
    const [{ path }, ana, ben, cleo] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben", "Cleo"], body);
    const { deadline } = (await ok(ana.post(`${path}/rolls`))).game;
    await wait(app, 100);

    expect((await ok(cleo.delete(`${path}/seats/me`))).game.deadline).toBe(deadline);
    expect((await ok(cleo.post(`${path}/seats`))).game.deadline).toBe(deadline);
    expect(secondsToDeadline(await ok(ana.post(`${path}/arrangements`, { number: 4 })))).toBe(turnSeconds);
    await wait(app, 100);
    expect(secondsToDeadline(await ok(ben.post(`${path}/rolls`)))).toBe(turnSeconds);
    expect((await ok(ana.post(`${path}/end`))).game.deadline).toBeNull();
  });

  test("starts when a stranger joins a round that had none", async () => {
    const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
    const { path, inviteCode } = await start(ana, BEAT_THAT, { rules: { arrange: "manual" } });
    expect((await ok(ana.post(`${path}/rolls`))).game.deadline).toBeNull();
    expect(secondsToDeadline(await ok(ben.post(`${path}/seats`, { inviteCode })))).toBe(120);
  });

  test("earns an idle player no credit for arranging", async () => {
    const ana = await app.signUp();
    const { path } = await start(ana, BEAT_THAT, { turnSeconds, rules: { arrange: "manual" } });
    await ok(ana.post(`${path}/rolls`));
    await wait(app, turnSeconds);
    const { stats } = await ok(ana.get("/v1/players/me"));
    expect(stats.beatThat).toMatchObject({ rounds: 1, arranged: 0, arrangedBest: 0 });
  });
});

describe("the craps clock", () => {
  test("runs while a bet is open that is not called off", async () => {
    const ana = await app.signUp();
    const game = await start(ana, CRAPS, { turnSeconds });
    const placed = await bet(ana, game, "place", 6, { number: 6, call: "off" });
    const betPath = `${game.path}/bets/${placed.game.bets[0].id}`;

    expect([game.deadline, placed.game.deadline]).toEqual([null, null]);
    expect(secondsToDeadline(await ok(ana.patch(betPath, { call: null })))).toBe(turnSeconds);
    expect((await ok(ana.delete(betPath))).game.deadline).toBeNull();
  });

  test("rolls for the shooter until the bets are decided, once at each deadline", async () => {
    const body = { turnSeconds, loadedDice: [2, 2, 1, 3] };
    const [game, , ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"], body);
    await bet(ben, game, "pass", 10);

    app.advance(turnSeconds * 5);
    await Promise.all([wait(app, 0), wait(app, 0)]);
    expect(await ok(ben.get(game.path))).toMatchObject({ rollCount: 1, point: 4, shooterId: ben.id });
    await wait(app, turnSeconds);
    await wait(app, turnSeconds);

    expect(await ok(ben.get(game.path))).toMatchObject({ rollCount: 2, point: null, deadline: null });
    expect(await coinsOf(ben)).toEqual([1010, 0]);
  });

  test("moves by itself, and its move reaches the stream", async () => {
    const ana = await app.signUp();
    const game = await start(ana, CRAPS, { turnSeconds, loadedDice: [3, 4] });
    const { version } = (await bet(ana, game, "pass", 10)).game;
    const stream = await openStream(ana, `${game.path}/stream`);
    await stream.reach(version);

    app.advance(turnSeconds);

    await stream.reach(version + 1);
    expect(stream.events.at(-1).text).toBe("The server rolled 3 + 4 = 7 for Ana. A natural! Ana wins 10 coins.");
  });
});

describe("betSeconds", () => {
  const rules = { betSeconds: 60 };

  test("holds the dice after each roll, while bets are taken", async () => {
    const ana = await app.signUp();
    const game = await start(ana, CRAPS, { rules, loadedDice: [3, 4] });
    expect(game.rollableAt).toBeNull();
    const rolled = await ok(ana.post(`${game.path}/rolls`));
    const { rollableAt } = rolled.game;
    expect(secondsBetween(rolled.events[0].at, rollableAt)).toBe(60);

    const early = ana.post(`${game.path}/rolls`, { bets: [{ type: "field", amount: 5 }] });
    expect((await refused(early, 409, "betting-open")).rollableAt).toBe(rollableAt);
    await refused(ana.post(`${game.path}/wagers`, { amount: 5 }), 409, "betting-open");
    expect((await bet(ana, game, "pass", 10)).account.inPlay).toBe(10);
    await wait(app, 60);
    expect((await ok(ana.post(`${game.path}/rolls`))).game.rollCount).toBe(2);
  });

  test("comes before the shooter's own time", async () => {
    const ana = await app.signUp();
    const game = await start(ana, CRAPS, { rules, turnSeconds });
    await ok(ana.post(`${game.path}/rolls`));
    const { rollableAt, deadline } = (await bet(ana, game, "field", 5)).game;
    expect(secondsBetween(rollableAt, deadline)).toBe(turnSeconds);
  });
});
