import * as fc from "fast-check";
import { expect, test } from "vitest";
import { changeBet, placeBets, roll } from "../../src/rules/craps/actions.js";
import { BETS } from "../../src/rules/craps/bets/definitions.js";
import { choices } from "../../src/rules/craps/choices.js";
import { craps } from "../../src/rules/craps/game-type.js";
import { CrapsRulesInput } from "../../src/rules/craps/requests.js";
import { baseOf, layout } from "../../src/rules/craps/bets/spots.js";
import { endGame, leaveOrRemove } from "../../src/rules/seats.js";
import { pureGame } from "../support/scenes/pure-game.js";

const anyRules = fc.record({
  variant: fc.constantFrom("classic", "classic", "crapless"),
  odds: fc.constantFrom("3-4-5", 1, 2, 100),
  field2: fc.constantFrom(2, 3),
  field12: fc.constantFrom(2, 3),
  commission: fc.constantFrom("upFront", "onWin"),
  hardwaysOnComeOut: fc.boolean(),
  minBet: fc.constantFrom(1, 5),
  maxBet: fc.constantFrom(60, 1_000_000_000),
});
const anyStep = fc.record({
  verb: fc.constantFrom(
    "line",
    "line",
    "line",
    "bet",
    "bet",
    "bet",
    "roll",
    "roll",
    "roll",
    "roll",
    "change",
    "remove",
    "call",
    "leave",
    "join",
  ),
  playerId: fc.constantFrom("a", "a", "b"),
  pick: fc.nat(),
  amount: fc.integer({ min: 1, max: 70 }),
});
const anyGame = fc.tuple(anyRules, fc.integer(), fc.array(anyStep, { minLength: 40, maxLength: 80 }));

function take(table, { verb, playerId, pick, amount }) {
  const { play } = table.game();
  const oneOf = (list) => list[pick % list.length];
  const bet = oneOf(play.bets) ?? { id: "none" };
  // Line bets and their odds are a few spots among a hundred, and the ones with most to go wrong.
  const lineChoices = () =>
    choices(table.game(), playerId, table.purses()[playerId]).filter(
      ({ type }) => /pass|come|put/iu.test(type) && (type !== "put" || pick % 5 === 0),
    );
  const moves = {
    line: () =>
      table.act(playerId, (action) => placeBets(action, [{ ...(oneOf(lineChoices()) ?? { type: "pass" }), amount }])),
    bet: () => table.act(playerId, (action) => placeBets(action, [{ ...oneOf(layout(play.rules)), amount }])),
    roll: () => table.act(undefined, (action) => roll(action, [])),
    change: () => table.act(undefined, (action) => changeBet(action, bet.id, { amount })),
    remove: () => table.act(undefined, (action) => changeBet(action, bet.id, { amount: 0 })),
    call: () => table.act(undefined, (action) => changeBet(action, bet.id, { call: oneOf(["on", "off", null]) })),
    leave: () => table.act(undefined, (action) => leaveOrRemove(action, "b")),
    join: () => table.sit(playerId),
  };
  return moves[verb]();
}

/** Plays the steps, calls `check` after each, and returns the table. */
function playThrough([rules, seed, steps], check) {
  const table = pureGame(craps, CrapsRulesInput.parse(rules), { a: 2000, b: 300 }, seed);
  for (const step of steps) {
    if (table.game().status === "ended") break;
    const before = table.purses();
    check(table, before, take(table, step));
  }
  return table;
}

function expectBooksToBalance(table, before, { events, drew }) {
  expect(drew).not.toBe(true);
  const settlements = events.flatMap((event) => event.settlements ?? []);
  for (const [id, { balance, inPlay }] of Object.entries(table.purses())) {
    const sum = (list, coins) =>
      list.filter((each) => each.playerId === id).reduce((total, each) => total + coins(each), 0);
    expect(balance + inPlay - before[id].balance - before[id].inPlay).toBe(sum(settlements, (each) => each.net));
    expect(inPlay).toBe(sum(table.game().play.bets, (bet) => bet.amount + bet.commission));
    expect(Number.isSafeInteger(balance) && balance >= 0).toBe(true);
  }
}

test("coins change by exactly the settlements, inPlay is what lies on the table, and ending leaves nothing", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const table = playThrough(game, expectBooksToBalance);
      const before = table.purses();
      if (table.game().status === "open")
        expectBooksToBalance(
          table,
          before,
          table.act(undefined, (action) => endGame(action, "quit")),
        );
      expect(table.game().play.bets).toEqual([]);
    }),
    { seed: 3, numRuns: 80 },
  );
});

test("odds always have their base, and a seat never has two bets on one spot", () => {
  let oddsSeen = 0;
  fc.assert(
    fc.property(anyGame, (game) => {
      playThrough(game, (table) => {
        const { play } = table.game();
        const odds = play.bets.filter((bet) => BETS[bet.type].odds);
        oddsSeen += odds.length;
        expect(odds.filter((bet) => !baseOf(play, bet.playerId, bet))).toEqual([]);
        expect(new Set(play.bets.map((bet) => [bet.playerId, bet.type, bet.number, bet.faces].join())).size).toBe(
          play.bets.length,
        );
      });
    }),
    { seed: 4, numRuns: 60 },
  );
  expect(oddsSeen).toBeGreaterThan(200);
});

test("every choice is accepted at its min and max and refused beyond, and what is not offered is refused", () => {
  fc.assert(
    fc.property(anyGame, fc.constantFrom("a", "b"), (game, playerId) => {
      const table = playThrough(game, () => {});
      const { status, seats, play } = table.game();
      fc.pre(status === "open" && seats.find((seat) => seat.playerId === playerId).status === "seated");
      const accepts = (spot, amount) =>
        !table.attempt(playerId, (action) => placeBets(action, [{ ...spot, amount }])).code;
      const offered = choices(table.game(), playerId, table.purses()[playerId]);

      for (const { min, max, ...spot } of offered) {
        const answers = [
          min > 1 && accepts(spot, min - 1),
          accepts(spot, min),
          accepts(spot, max),
          accepts(spot, max + 1),
        ];
        expect({ spot, answers }).toEqual({ spot, answers: [false, true, true, false] });
      }
      const key = ({ type, number, faces }) => [type, number, faces].join();
      const others = layout(play.rules).filter((spot) => !offered.some((choice) => key(choice) === key(spot)));
      expect(others.filter((spot) => [1, 5, 30].some((amount) => accepts(spot, amount)))).toEqual([]);
    }),
    { seed: 5, numRuns: 25 },
  );
});
