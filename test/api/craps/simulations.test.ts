import { expect, test } from "vitest";
import { Dice, startingState } from "../../../src/simulation/dice.js";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { requestFor, SIMULATIONS } from "../../support/scenes/simulation.js";

const STRATEGIES = "/v1/craps/strategies";
const app = await startApp();
const ana = await app.signUp();
const simulate = (...request) => ana.post(SIMULATIONS, requestFor(...request));

test("both routes need a token", async () => {
  for (const sent of [app.nobody.post(SIMULATIONS, requestFor("passLine")), app.nobody.get(STRATEGIES)])
    expect((await refused(sent, 401, "unauthenticated")).detail).toContain("needs a token");
});

test("the seed in an answer gives that answer again, and another seed does not", async () => {
  const size = { sessions: 200, bankroll: 100 };
  const first = await ok(simulate("passWithOdds", { ...size, seed: undefined }));
  expect(await ok(simulate("passWithOdds", { ...size, seed: first.seed }))).toEqual(first);
  expect((await ok(simulate("passWithOdds", { ...size, seed: first.seed + 1 }))).histogram).not.toEqual(
    first.histogram,
  );
  expect(first.finalBankroll.mean).toBeCloseTo(100 + first.net / 200);
  expect(first.histogram.reduce((sum, bin) => sum + bin.sessions, 0)).toBe(200);
});

test("different strategies meet the same dice", async () => {
  const netOf = async (...types) => {
    const bets = types.map((type) => ({ type, amount: 1 }));
    return (await ok(simulate(bets, { sessions: 50 }))).net;
  };
  expect(await netOf("field", "anySeven")).toBe((await netOf("field")) + (await netOf("anySeven")));
});

test.each([undefined, 25])("each listed strategy, sent unedited, answers as its preset with unit %s", async (unit) => {
  const { data } = await ok(ana.get(STRATEGIES).query({ unit }));
  expect(data).toHaveLength(15);
  for (const listed of data) {
    const answerFor = (strategy) => ok(simulate("", { strategy, sessions: 20 }));
    expect(await answerFor(listed)).toEqual(await answerFor({ preset: listed.name, unit }));
  }
});

test("a request needs only its strategy", async () => {
  const answer = await ok(ana.post(SIMULATIONS, { strategy: { preset: "passLine" }, seed: 1 }));
  expect(answer).toEqual(await ok(simulate("passLine", { bankroll: 1000, sessions: 10_000, rolls: 100 })));
  expect(answer.expectedNet).toBeCloseTo((-7 / 495) * answer.wagered, 6);
  expect(answer).not.toHaveProperty("trace");
});

test("given dice are played once and traced, and what is left on the table is not played out", async () => {
  const dice = [
    [6, 5],
    [1, 3],
    [5, 3],
    [2, 2],
    [5, 1],
  ];
  const bets = [
    { type: "pass", amount: 10 },
    { type: "place", number: 8, amount: 6 },
  ];
  const answer = await ok(ana.post(SIMULATIONS, { strategy: { bets }, dice }));
  expect(answer).toMatchObject({ seed: 0, sessions: 1, rolls: 5, playOutRolls: 0, finalBankroll: { max: 1027 } });
  expect(answer.trace.map((roll) => [roll.dice, roll.point, roll.net, roll.bankroll])).toEqual([
    [dice[0], null, 10, 1010],
    [dice[1], null, 0, 1010],
    [dice[2], 4, 7, 1017],
    [dice[3], 4, 10, 1027],
    [dice[4], null, 0, 1027],
  ]);
  expect(answer.trace[0].bets).toEqual([
    { type: "pass", number: null, faces: null, amount: 10, working: true },
    { type: "place", number: 8, faces: null, amount: 6, working: false },
  ]);
});

test("a trace is the whole of the first session, and changes nothing else", async () => {
  const long = { rolls: 1000, bankroll: 100_000 };
  const { trace, ...rest } = await ok(simulate("threePointMolly", { ...long, sessions: 5, trace: true }));
  expect(rest).toEqual(await ok(simulate("threePointMolly", { ...long, sessions: 5 })));
  const first = await ok(simulate("threePointMolly", long));
  expect([trace.length, trace.at(-1).bankroll]).toEqual([1000 + first.playOutRolls, first.finalBankroll.max]);
});

test("a trace of too many bets is refused", async () => {
  const bets = ["place", "buy", "lay"].flatMap((type) => [4, 5, 6, 8].map((number) => ({ type, number, amount: 20 })));
  const sent = simulate(bets, { bankroll: 1e9, rolls: 10_000, trace: true });
  expect((await refused(sent, 422, "limit-exceeded")).detail).toContain("at roll 5001");
});

test("the strategies can be read page by page", async () => {
  expect(await everyItem(ana, STRATEGIES, 4)).toEqual((await ok(ana.get(STRATEGIES))).data);
});

/** Molly with the 6 and 8 placed, written as a client would, with nothing from the simulator. */
async function nextBet(player, path, game) {
  const { data: choices } = await ok(player.get(`${path}/choices`));
  const isNew = ({ type, number }) => !game.bets.some((bet) => bet.type === type && bet.number === number);
  const open = (type, number = null) => choices.find((one) => one.type === type && one.number === number && isNew(one));
  const flat = (amount, choice) => choice?.max >= amount && { type: choice.type, number: choice.number, amount };
  const odds = (choice) => choice && { type: choice.type, number: choice.number, amount: choice.max };
  const comeBets = game.bets.filter((bet) => bet.type === "come");
  return [
    flat(10, open("pass")),
    odds(open("passOdds", game.point)),
    ...comeBets.map(({ number }) => odds(open("comeOdds", number))),
    comeBets.length < 2 && flat(10, open("come")),
    ...[6, 8].map((number) => game.point !== null && flat(12, open("place", number))),
  ].find(Boolean);
}

test.each([
  [1, 2000, {}],
  [2, 150, { odds: 2 }],
  [3, 2000, { variant: "crapless" }],
])("seed %i's session with %i coins equals the same dice played over HTTP", async (seed, bankroll, rules) => {
  const rolls = 40;
  const { data } = await ok(ana.get(STRATEGIES));
  const bets = ["threePointMolly", "placeSixEight"].flatMap((name) => data.find((one) => one.name === name).bets);
  const simulated = await ok(simulate(bets, { seed, bankroll, rules, rolls }));

  const ben = await app.signUp("Ben");
  const opened = await ok(ben.post("/v1/accounts", { balance: bankroll }));
  const dice = new Dice(startingState(seed, 0));
  const loadedDice = Array.from({ length: 200 }, () => dice.roll().dice).flat();
  let game = await start(ben, CRAPS, { rules, loadedDice });
  const { path } = game;
  let account = opened;
  while (game.rollCount < rolls && (account.balance >= 10 || account.inPlay > 0)) {
    const bet = await nextBet(ben, path, game);
    ({ game, account } = await ok(bet ? ben.post(`${path}/bets`, { bets: [bet] }) : ben.post(`${path}/rolls`)));
  }
  if (game.status === "open") await ok(ben.post(`${path}/end`));

  const rolled = (await everyItem(ben, `${path}/events`)).filter((event) => event.type === "rolled");
  const { balance } = await ok(ben.get(`/v1/accounts/${opened.id}`));
  expect(simulated).toMatchObject({
    rolls: game.rollCount,
    playOutRolls: rolled.length - game.rollCount,
    wagered: rolled.flatMap((event) => event.settlements).reduce((sum, { amount }) => sum + amount, 0),
    net: balance - bankroll,
    finalBankroll: { min: balance, max: balance },
  });
  expect(simulated.wagered).toBeGreaterThan(300);
});

const PASS = { type: "pass", amount: 10 };
const FIRST = "/strategy/bets/0";

test.each([
  ["dontPassWithOdds", { rules: { variant: "crapless" } }, "/strategy", "A crapless table has no don't pass bet"],
  ["passLine", { rules: { minBet: 25 } }, "/strategy", "between 25 and"],
  ["placeSixEight", { rules: { maxBet: 10 } }, "/strategy", "would come to 12"],
  ["passLine", { bankroll: 9 }, "/bankroll", "its cheapest needs 10 coins"],
  [[{ ...PASS, when: { point: "on" } }], {}, FIRST, "only while no point is set"],
  [[{ type: "come", amount: 5, when: { point: "off" } }], {}, FIRST, "only while a point is set"],
  [[{ type: "come", amount: 5, number: 6 }], {}, FIRST, "without a number"],
  [[{ type: "fire", amount: 5, when: { point: "on" } }], {}, FIRST, "just after a seven-out"],
  [[{ type: "field", amount: 5, when: { point: [2, 7] } }], {}, FIRST, "never has such a point"],
  [[{ type: "place", amount: 5, number: 7 }], {}, FIRST, "not on 7"],
  [[{ type: "lay", amount: 2, number: 4 }], {}, FIRST, "between 4 and"],
  [[{ ...PASS, call: "on" }], {}, FIRST, "is always on"],
  [[{ type: "comeOdds", multiple: 2 }, PASS], {}, FIRST, "own come bet"],
  [[{ type: "passOdds", multiple: 2, when: { point: "off" } }, PASS], {}, FIRST, "own pass bet"],
  [[{ type: "passOdds", multiple: 2, number: 6, when: { point: [8] } }, PASS], {}, FIRST, "waiting on 6"],
  [[{ type: "passOdds" }, PASS], {}, FIRST, "either an amount or a multiple"],
  [[{ type: "passOdds", multiple: 1, afterWin: "press" }, PASS], {}, `${FIRST}/afterWin`, "follow their base"],
  [[{ type: "pass", multiple: 2 }], {}, `${FIRST}/multiple`, "Only odds"],
  [[{ type: "pass" }], {}, `${FIRST}/amount`, "needs an amount"],
  [[{ type: "place", amount: 6 }], {}, `${FIRST}/number`, "needs a number"],
  [[{ type: "hop", amount: 6 }], {}, `${FIRST}/faces`, "needs two faces"],
  [[{ ...PASS, maxAmount: 9 }], {}, `${FIRST}/maxAmount`, "below amount"],
  [[{ ...PASS, afterLose: "double" }], {}, `${FIRST}/afterLose`, "afterLoss"],
  [[{ ...PASS, call: "off" }], {}, FIRST, "is always on"],
  [[{ ...PASS, stakes: [5] }], {}, `${FIRST}/stakes`, "either an amount or stakes"],
  [[{ ...PASS, afterWin: "next" }], {}, `${FIRST}/afterWin`, "needs a list of stakes"],
  [[{ type: "pass", stakes: [5], afterLoss: "double" }], {}, `${FIRST}/afterLoss`, "needs an amount"],
  [[{ type: "pass", stakes: [10, 4] }], { rules: { minBet: 5 } }, FIRST, "would come to 4"],
  [[{ type: "passOdds", stakes: [5] }, PASS], {}, `${FIRST}/stakes`, "follow their base"],
  [[{ ...PASS, number: "point" }], {}, `${FIRST}/number`, "takes no number"],
  [[{ type: "place", number: "point", amount: 6, when: { point: "off" } }], {}, FIRST, "at no point"],
  [[{ ...PASS, when: { shooterWins: { min: 1 } } }], {}, `${FIRST}/when/shooterWins`, "no bet that could bring it"],
  [[{ ...PASS, when: { shooterWins: { min: 2, max: 1 } } }], {}, `${FIRST}/when/shooterWins/min`, "above max"],
  ["", { strategy: { preset: "passLine", code: "mine.mjs" } }, "/strategy/code", "preset"],
  ["passLine", { trace: true, rolls: 10_001 }, "/rolls", "at most 10000"],
  ["passLine", { dice: [[1, 2]], sessions: undefined, rolls: undefined }, "/seed", "Leave seed out"],
  ["passLine", { sessions: undefined, rolls: 1001 }, "/sessions", "at most 10000000"],
  [[], {}, "/strategy/bets", ">=1"],
  ["martingale", {}, "/strategy/preset", "fieldMartingale"],
  ["", { strategy: {} }, "/strategy", "either preset or bets"],
  ["", { strategy: { preset: "passLine", bets: [PASS] } }, "/strategy", "either preset or bets"],
  ["", { strategy: { unit: 5, bets: [PASS] } }, "/strategy/unit", "Only a preset"],
  ["passLine", { sessions: 10_001, rolls: 1000 }, "/sessions", "at most 10000000"],
  ["passLine", { seed: 1.5 }, "/seed", "whole number"],
])("%j with %j is refused at %s", async (strategy, more, pointer, reason) => {
  const { errors } = await refused(simulate(strategy, more), 400, "invalid-request");
  expect(errors).toEqual([{ pointer, detail: expect.stringContaining(reason) }]);
});

test("a strategy has at most 40 bets", async () => {
  const bets = Array.from({ length: 41 }, () => PASS);
  expect((await refused(simulate(bets), 400, "invalid-request")).errors[0].pointer).toBe("/strategy/bets");
  expect((await ok(simulate(bets.slice(1)))).net).toBe((await ok(simulate([PASS]))).net);
});

test("exactly 10,000,000 rolls may be asked for", async () => {
  const answer = await ok(simulate("passLine", { rolls: 10_000_000, stopWin: 10, stopLoss: 10 }));
  expect(answer.wagered).toBe(10);
});
