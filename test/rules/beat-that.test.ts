import * as fc from "fast-check";
import { expect, test } from "vitest";
import { arrange, playRound, roll } from "../../src/rules/beat-that/actions.js";
import { beatThat } from "../../src/rules/beat-that/game-type.js";
import { bestNumber, isArrangement } from "../../src/rules/beat-that/numbers.js";
import { openTurn } from "../../src/rules/beat-that/play.js";
import { BeatThatRulesInput } from "../../src/rules/beat-that/requests.js";
import { endGame, leaveOrRemove } from "../../src/rules/seats.js";
import { pureGame } from "../support/scenes/pure-game.js";

test.each([
  [[6, 7], 76, 67],
  [[4, 6, 8], 864, 468],
  [[3], 3, 3],
  [[4, 0, 7], 740, 47],
  [[0, 0], 0, 0],
  [[2, 5, 2], 522, 225],
  [[1, 9, 9, 9, 9, 9, 9, 9, 9, 9], 9_999_999_991, 1_999_999_999],
])("%j makes %i, or %i for lowest", (dice, highest, lowest) => {
  expect([bestNumber(dice, { goal: "highest" }), bestNumber(dice, { goal: "lowest" })]).toEqual([highest, lowest]);
});

test.each([
  [252, true],
  [522, true],
  [255, false],
  [25, false],
  [2520, false],
  [0, false],
])("whether %i is an arrangement of 2, 2 and 5 is %s", (number, expected) => {
  expect(isArrangement(number, [2, 2, 5])).toBe(expected);
});

test("every order of the dice is an arrangement, and none is better than the best", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 10 }), (dice) => {
      const number = Number(dice.join(""));
      expect(isArrangement(number, dice.toReversed())).toBe(true);
      expect(number).toBeLessThanOrEqual(bestNumber(dice, { goal: "highest" }));
      expect(number).toBeGreaterThanOrEqual(bestNumber(dice, { goal: "lowest" }));
    }),
    { seed: 1 },
  );
});

const anyRules = fc.record({
  dice: fc.integer({ min: 1, max: 4 }),
  sides: fc.integer({ min: 2, max: 10 }),
  goal: fc.constantFrom("highest", "lowest"),
  arrange: fc.constantFrom("auto", "manual"),
  ties: fc.constantFrom("share", "reroll"),
  computer: fc.boolean(),
  stake: fc.constantFrom(0, 7, 30),
});
const anyStep = fc.tuple(
  fc.constantFrom("roll", "roll", "round", "round", "arrange", "arrange", "arrange", "clock", "leave", "join"),
  fc.constantFrom("a", "b", "c"),
);

function take(table, [verb, playerId]) {
  if (verb === "join") return table.sit(playerId);
  const asRolled = Number(openTurn(table.game().play)?.rolled?.dice.join(""));
  const moves = {
    roll,
    round: playRound,
    arrange: (action) => arrange(action, asRolled),
    clock: (action) => beatThat.timeOut(action),
    leave: (action) => leaveOrRemove(action, playerId),
  };
  return table.act(undefined, moves[verb]);
}

test("whatever is played, the best numbers win, and coins move only by stakes and prizes", () => {
  fc.assert(
    fc.property(anyRules, fc.integer(), fc.array(anyStep, { minLength: 10, maxLength: 60 }), (rules, seed, steps) => {
      const table = pureGame(beatThat, BeatThatRulesInput.parse(rules), { a: 100, b: 40, c: 60 }, seed);
      const events = [];
      for (const step of steps) {
        if (table.game().status === "ended") break;
        const result = take(table, step);
        expect(result.drew).not.toBe(true);
        events.push(...result.events);
        for (const [id, purse] of Object.entries(table.purses()))
          expect(purse.inPlay).toBe(beatThat.inPlay(table.game().play, id));
      }
      if (table.game().status === "open")
        events.push(...table.act(undefined, (action) => endGame(action, "quit")).events);

      const coins = { a: 100, b: 40, c: 60, computer: 0 };
      const points = { a: 0, b: 0, c: 0, computer: 0 };
      const made = [];
      for (const event of events) {
        if (event.type === "arranged") made.push(event);
        if (event.type !== "roundEnded") continue;
        let winners = event.playerIds;
        while (made.length > 0) {
          const heat = made.splice(0, winners.length);
          expect(heat.map((turn) => turn.playerId)).toEqual(winners);
          const top = Math[rules.goal === "highest" ? "max" : "min"](...heat.map((turn) => turn.number));
          winners = heat.filter((turn) => turn.number === top).map((turn) => turn.playerId);
        }
        expect(event.winners).toEqual(rules.ties === "reroll" ? winners.slice(0, 1) : winners);
        for (const id of event.playerIds) coins[id] -= rules.stake;
        for (const id of winners) {
          coins[id] += Math.floor((rules.stake * event.playerIds.length) / winners.length);
          points[id]++;
        }
        expect(event.points).toEqual(event.points.map(({ playerId }) => ({ playerId, points: points[playerId] })));
      }
      expect(table.purses()).toEqual({
        a: { balance: coins.a, inPlay: 0 },
        b: { balance: coins.b, inPlay: 0 },
        c: { balance: coins.c, inPlay: 0 },
      });
    }),
    { seed: 2, numRuns: 200 },
  );
});
