import { rollOf } from "../../src/rules/craps/rolls.js";
import { spotName } from "../../src/rules/craps/spots.js";
import { planOf } from "../../src/simulation/plan.js";
import { SimulationRequest } from "../../src/simulation/request.js";
import { betAndRoll, finish, isOver, newSession } from "../../src/simulation/session.js";
import { emptyTally } from "../../src/simulation/tally.js";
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

/** One session that must use exactly these rolls. `tables` has the bets that each roll met, in words. */
export function playOn(rolls, strategy, more = {}) {
  const plan = planFor(strategy, { rolls: rolls.length, ...more });
  const session = newSession(plan);
  const tally = emptyTally();
  const faces = diceFor(rolls);
  const tables = [];
  const dice = {
    roll() {
      if (faces.length === 0) throw new Error(`It needs more rolls, after ${JSON.stringify(tables)}`);
      tables.push(session.table.bets.map((bet) => `${spotName(bet)}: ${bet.amount}`).join(", "));
      return rollOf(faces.shift(), faces.shift());
    },
  };
  while (!isOver(session, plan)) betAndRoll(session, dice, tally);
  finish(session, dice, tally);
  if (faces.length > 0) throw new Error(`It stopped early, after ${JSON.stringify(tables)}`);
  return { ...tally, ...session.purse, tables };
}
