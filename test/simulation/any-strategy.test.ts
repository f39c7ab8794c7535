import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BETS } from "../../src/rules/craps/bets/definitions.js";
import { CrapsRulesInput } from "../../src/rules/craps/requests.js";
import { layout } from "../../src/rules/craps/bets/spots.js";
import { Refusal } from "../../src/rules/refusal.js";
import { Memo } from "../../src/simulation/memo/memo.js";
import { planFor, reportFor } from "../support/scenes/simulation.js";

const RUNS = 100;
const SPOTS = layout(CrapsRulesInput.parse({}));
/** Few enough that entries often share a spot. */
const USUAL = SPOTS.filter(({ type, number }) => /pass|come|put|place/iu.test(type) && [null, 6].includes(number));
const BASES = ["pass", "dontPass", "come", "dontCome"].map((type) => ({ type, amount: 7, when: { comeBetsBelow: 2 } }));

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const progressing = (stake, ...moves) => fc.record({ ...stake, afterWin: maybe(...moves), afterLoss: maybe(...moves) });
const coins = fc.integer({ min: 3, max: 40 });
const stake = fc.oneof(
  progressing({ amount: coins }, "reset", "keep", "press", "double"),
  progressing({ stakes: fc.array(coins, { minLength: 1, maxLength: 3 }) }, "next", "cycle", "back"),
);
const when = fc.record({
  point: maybe(undefined, "on", [4, 6]),
  comeBetsBelow: maybe(undefined, undefined, 2),
  shooterWins: maybe(undefined, undefined, { max: 1 }, { min: 1, of: ["pass"] }, { max: 0, of: ["place"] }),
});

function betOn({ type, number, faces }) {
  const { odds, numbers, onComeOut } = BETS[type];
  const fields = fc.record({
    number: fc.constantFrom(odds ? null : number, number, numbers ? "point" : null),
    call: onComeOut ? maybe("on", "off") : maybe(),
    takeDown: maybe(true, false),
    when,
  });
  const size = odds ? fc.record({ multiple: fc.constantFrom("max", 1, 7) }) : stake;
  return fc.tuple(fields, size).map(([some, others]) => ({ type, faces, ...some, ...others }));
}

test("any strategy is refused, or gives the same answer from the memo as in full, with every coin accounted for", () => {
  const bets = fc.array(fc.oneof(fc.constantFrom(...SPOTS), fc.constantFrom(...USUAL)).chain(betOn), { maxLength: 4 });
  const request = fc.record({
    rules: fc.record({ commission: fc.constantFrom("upFront", "onWin"), maxBet: fc.constantFrom(40, 1e9) }),
    bankroll: fc.constantFrom(60, 300, 1e12),
    seed: fc.nat(),
    shooters: maybe(3),
  });

  let played = 0;
  fc.assert(
    fc.property(bets, fc.subarray(BASES), request, (some, bases, more) => {
      let plan;
      try {
        plan = planFor([...some, ...bases, { type: "big8", amount: 1 }], { ...more, sessions: 5, rolls: 40 });
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      const report = reportFor(plan);
      const { min, p5, median, max } = report.finalBankroll;
      expect([min, p5, median, max].every((final) => Number.isInteger(final) && final >= 0)).toBe(true);
      const one = reportFor({ ...plan, sessions: 1 });
      expect(one.finalBankroll.max).toBe(plan.bankroll + one.net);

      const memo = new Memo(plan.bets, plan.rules);
      for (let roll = 0; roll < 10_000; roll++) memo.earn();
      // Short slices, so that sessions also leave and rejoin the memo part of the way through.
      expect(reportFor(plan, { memo, work: 30 })).toEqual(report);
      played++;
    }),
    { seed: 8, numRuns: RUNS },
  );
  expect(played).toBeGreaterThan(RUNS / 2);
});
