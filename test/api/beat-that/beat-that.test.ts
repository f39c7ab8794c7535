import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();

async function newGame(body) {
  const ana = await app.signUp();
  const game = await start(ana, BEAT_THAT, body);
  return { ana, game, post: (route, sent?) => ana.post(`${game.path}/${route}`, sent) };
}

const numbersOf = (game) => game.round.turns.map((turn) => turn.number);

test("a round against the computer is told in full", async () => {
  const { ana, post } = await newGame({ rules: { sides: 7 }, loadedDice: [6, 7, 5, 2] });
  const { game, events, account } = await ok(post("rolls"));
  expect(events.map((event) => event.text)).toEqual([
    "Round 1: make the highest number.",
    "The seed of draw 1 was revealed.",
    "Ana rolled 6 and 7.",
    "Ana made 76.",
    "Computer rolled 5 and 2.",
    "Computer made 52.",
    "Ana wins round 1. Points: Ana 1, Computer 0.",
  ]);
  expect(events.at(-1).points).toEqual([
    { playerId: ana.id, points: 1 },
    { playerId: "computer", points: 0 },
  ]);
  expect(game).toMatchObject({
    leaders: [ana.id],
    round: { index: 1, status: "done", turn: null, toBeat: 76, winners: [ana.id] },
  });
  expect(account).toBeNull();
});

test("the goal changes between rounds, and points add up", async () => {
  const { ana, game, post } = await newGame({
    rules: { dice: 3, sides: 8 },
    loadedDice: [4, 6, 8, 1, 1, 2, 4, 6, 8, 1, 1, 2],
  });
  expect(numbersOf((await ok(post("rounds"))).game)).toEqual([864, 211]);
  const changed = await ok(ana.patch(game.path, { rules: { goal: "lowest" } }));
  expect(changed.game.rules).toEqual({ ...game.rules, goal: "lowest" });
  const { game: after } = await ok(post("rounds"));
  expect([numbersOf(after), after.seats.map((seat) => seat.points), after.leaders]).toEqual([
    [468, 112],
    [1, 1],
    [ana.id, "computer"],
  ]);
});

test("seats roll in order, with the computer last", async () => {
  const { ana, game, post } = await newGame({
    players: [{ name: "Ben" }, {}, { name: "Cleo" }],
    loadedDice: [1, 2, 3, 4, 2, 2, 1, 1],
  });
  const [ben, , cleo] = game.seats.map((seat) => seat.playerId);
  expect(game.seats.map((seat) => seat.name)).toEqual(["Ben", "Ana", "Cleo", "Computer"]);
  expect(await refused(post("rolls", { playerId: cleo }), 409, "not-your-turn")).toMatchObject({
    playerId: ben,
    detail: "It is Ben's turn.",
  });
  expect((await ok(post("rolls"))).game.round).toMatchObject({
    status: "open",
    toBeat: 21,
    turn: { playerId: ana.id, awaiting: "roll" },
  });
  await refused(ana.patch(game.path, { rules: { dice: 3 } }), 409, "round-open");
  expect(numbersOf((await ok(post("rounds"))).game)).toEqual([21, 43, 22, 11]);
});

test("on a shared tie each gets the point", async () => {
  const { ana, post } = await newGame({ loadedDice: [3, 5, 5, 3] });
  const { game, events } = await ok(post("rounds"));
  expect([game.round.winners, events.at(-1).text]).toEqual([
    [ana.id, "computer"],
    "Ana and Computer win round 1. Points: Ana 1, Computer 1.",
  ]);
});

test("on a re-rolled tie only the tied seats roll again, and a low number can still win", async () => {
  const { ana, post } = await newGame({
    players: [{}, { name: "Ben" }],
    rules: { dice: 1, ties: "reroll" },
    loadedDice: [6, 5, 6, 3, 3, 2, 1],
  });
  const { game } = await ok(post("rounds"));
  expect([numbersOf(game), game.round.winners]).toEqual([[6, 5, 6, 3, 3, 2, 1], [ana.id]]);
});

test("by hand, any order of the dice counts, and nothing else does", async () => {
  const { ana, post } = await newGame({ rules: { dice: 3, arrange: "manual" }, loadedDice: [2, 6, 4, 3, 1, 1] });
  await refused(post("arrangements", { number: 642 }), 409, "nothing-to-arrange");
  const rolled = await ok(post("rounds"));
  expect(rolled.game.round).toMatchObject({
    turn: { playerId: ana.id, awaiting: "arrangement" },
    turns: [{ dice: [2, 6, 4], number: null, best: null }],
  });
  for (const route of ["rolls", "rounds"]) await refused(post(route), 409, "arrangement-due");
  for (const number of [666, 64, 6420]) await refused(post("arrangements", { number }), 422, "not-an-arrangement");

  const { game, events } = await ok(post("arrangements", { number: 246 }));
  expect(events[0]).toMatchObject({ number: 246, best: 642, text: "Ana made 246; the best was 642." });
  expect([numbersOf(game), game.round.winners]).toEqual([[246, 311], ["computer"]]);
});

test("lifetime stats count rounds, points and numbers made by hand", async () => {
  const { ana, post } = await newGame({ rules: { dice: 10, sides: 9, arrange: "manual" } });
  const expected = { rounds: 4, points: 0, arranged: 4, arrangedBest: 0 };
  for (const order of [1, -1, 1, -1]) {
    const { dice } = (await ok(post("rolls"))).game.round.turns[0];
    const { round } = (
      await ok(post("arrangements", { number: Number(dice.toSorted((a, b) => order * (a - b)).join("")) }))
    ).game;
    expected.points += Number(round.winners.includes(ana.id));
    expected.arrangedBest += Number(order === -1 || new Set(dice).size === 1);
  }
  expect((await ok(ana.get("/v1/players/me"))).stats.beatThat).toEqual(expected);
});

test("the game finishes after its rounds", async () => {
  const { post } = await newGame({ rules: { rounds: 2 } });
  expect((await ok(post("rounds"))).game.status).toBe("open");
  expect((await ok(post("rounds"))).game).toMatchObject({ status: "ended", endReason: "finished" });
  await refused(post("rounds"), 409, "game-ended");
});

test("a round needs two seats", async () => {
  const { post } = await newGame({ rules: { computer: false } });
  for (const route of ["rolls", "rounds"]) await refused(post(route), 409, "too-few-players");
});

test("forty players with ten nine-sided dice play a round in one call", async () => {
  const { post } = await newGame({
    players: Array.from({ length: 40 }, (_, index) => ({ name: `Pupil ${index}` })),
    rules: { dice: 10, sides: 9 },
  });
  const { game } = await ok(post("rounds"));
  expect([game.round.turns.length, game.round.toBeat]).toEqual([41, Math.max(...numbersOf(game))]);
});

test.each(["the host ends it", "its last seat leaves"])(
  "with no stake, the open round is dropped when %s",
  async (how) => {
    const { ana, game, post } = await newGame({ rules: { dice: 1, arrange: "manual" }, loadedDice: [6, 1, 1, 6] });
    await ok(post("rolls"));
    await ok(post("arrangements", { number: 6 }));
    await ok(post("rolls"));

    const ended = await ok(how === "the host ends it" ? post("end") : ana.delete(`${game.path}/seats/me`));

    expect(ended.events.map(({ type }) => type).filter((type) => type !== "left")).toEqual(["ended"]);
    expect(ended.game).toMatchObject({ round: null, leaders: [ana.id], seats: [{ points: 1 }, { points: 0 }] });
  },
);

test("ending between rounds keeps the last one", async () => {
  const { post } = await newGame({});
  const { round } = (await ok(post("rounds"))).game;
  expect((await ok(post("end"))).game.round).toEqual(round);
});

test("ending in an open round with a stake plays it out", async () => {
  const { ana, post } = await newGame({ rules: { arrange: "manual", stake: 1 }, loadedDice: [1, 6, 2, 2] });
  await ok(post("rolls"));
  expect((await ok(post("end"))).game).toMatchObject({
    endReason: "quit",
    round: { status: "done", winners: [ana.id], toBeat: 61 },
  });
});

test("a game that arranges by itself says so, and does not ask for a roll", async () => {
  const ana = await app.signUp();
  const { path } = await start(ana, BEAT_THAT);
  const { detail } = await refused(ana.post(`${path}/arrangements`, { number: 64 }), 409, "nothing-to-arrange");
  expect(detail).toMatch(/automatically.*"manual"/u);
});
