import { rollOf } from "../../../src/rules/craps/rolls.js";
import { spotName } from "../../../src/rules/craps/bets/spots.js";
import { planOf } from "../../../src/simulation/plan.js";
import { SimulationRequest } from "../../../src/simulation/request.js";
import { Expectation } from "../../../src/simulation/results/expectation.js";
import { reportOf } from "../../../src/simulation/results/report.js";
import { emptyTally, Total } from "../../../src/simulation/results/tally.js";
import { newSession, play } from "../../../src/simulation/session.js";
import { DataBettor } from "../../../src/simulation/strategies/betting.js";
import { playRange } from "../../../src/simulation/worker.js";
import { diceFor } from "./craps.js";

export const SIMULATIONS = "/v1/craps/simulations";

/** A request for a preset's name or a list of bets. */
export function requestFor(strategy, more = {}) {
  return {
    strategy: Array.isArray(strategy) ? { bets: strategy } : { preset: strategy },
    bankroll: 1000,
    sessions: 1,
    rolls: 100,
    seed: 1,
    ...more,
  };
}

export function planFor(strategy, more = {}) {
  return planOf(SimulationRequest.parse(requestFor(strategy, more)));
}

/** On this thread. By default every roll is played in full, with no pause. */
export function reportFor(plan, means = { work: Infinity }) {
  const total = new Total();
  for (let range = { first: 0, end: plan.sessions }; range;) {
    const { tally, rest } = playRange({ plan, range }, means);
    total.add(tally);
    range = structuredClone(rest);
  }
  return reportOf(total, plan);
}

/** One session that must use exactly these rolls. `tables` has the bets that each roll met, in words. */
export function playOn(rolls, strategy, more = {}) {
  const plan = planFor(strategy, { rolls: rolls.length, ...more });
  const session = newSession(plan, 0);
  const expectation = new Expectation(plan.rules);
  const bettor = new DataBettor({ ...session, onChange: (change) => expectation.countChange(change) }, session.bets);
  const tally = emptyTally();
  const faces = diceFor(rolls);
  const tables = [];
  const dice = {
    roll() {
      if (faces.length === 0) throw new Error(`It needs more rolls, after ${JSON.stringify(tables)}`);
      tables.push(
        session.table.bets
          .map((bet) => `${spotName(bet)}: ${bet.amount}${bet.call === "off" ? " off" : ""}`)
          .join(", "),
      );
      return rollOf(faces.shift(), faces.shift());
    },
  };
  play({ plan, session, bettor, dice, tally, expectation }, { work: Infinity });
  if (faces.length > 0) throw new Error(`It stopped early, after ${JSON.stringify(tables)}`);
  return { ...tally, ...session.purse, tables, expectedNet: expectation.net().toFraction() };
}
