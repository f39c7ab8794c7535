// Turns a request into what sessions follow.
import { inCoins } from "../rules/coins.js";
import { prepaidCommission } from "../rules/craps/bets/payouts.js";
import type { CrapsRules } from "../rules/craps/table.js";
import { invalid } from "../rules/refusal.js";
import type { StrategyFile } from "./code/loading.js";
import { randomSeed } from "./dice.js";
import { type SessionOptions, type SimulationRequest, sizeOf } from "./request.js";
import { type PlannedBet, plannedBets } from "./strategies/planning.js";
import { presetOf } from "./strategies/presets.js";

const NEVER = Number.MAX_SAFE_INTEGER;

interface PlannedStrategy {
  bets: PlannedBet[];
  /** In place of bets. No request can set it: only the command does. */
  code: StrategyFile | null;
  /** With fewer coins than this, a session can make no bet. */
  cheapestBet: number;
}

export interface Plan extends PlannedStrategy {
  rules: CrapsRules;
  bankroll: number;
  sessions: number;
  rolls: number;
  shooters: number;
  seed: number;
  /** In place of the seed's. */
  dice: number[][] | null;
  stopWin: number;
  stopLoss: number;
  trace: boolean;
  /** How many sessions note their bankroll as they go. */
  followedSessions: number;
}

export function planWith({ bets, code, cheapestBet }: PlannedStrategy, options: SessionOptions): Plan {
  const { rules, bankroll, dice = null, seed = randomSeed() } = options;
  if (cheapestBet > bankroll) {
    throw invalid(
      "/bankroll",
      `The strategy can never place a bet: its cheapest needs ${inCoins(cheapestBet)}, and the bankroll is ${bankroll}.`,
    );
  }
  const { stopWin = NEVER, stopLoss = NEVER, shooters = NEVER } = options;
  const trace = dice !== null || options.trace === true;
  const stops = { ...sizeOf(options), shooters, stopWin, stopLoss };
  return { rules, bets, code, cheapestBet, bankroll, ...stops, seed, dice, trace, followedSessions: 0 };
}

export function planOf(request: SimulationRequest): Plan {
  const { rules, strategy } = request;
  const { preset, unit } = strategy;
  const written = preset ? presetOf(preset, unit).bets : (strategy.bets ?? []);
  const bets = written.flatMap((bet, index) =>
    plannedBets(bet, written, rules, preset ? "/strategy" : `/strategy/bets/${index}`),
  );
  // Odds, and bets that wait for a win, can only follow another bet.
  const cheapestBet = Math.min(
    ...bets
      .filter(({ base, shooterWins }) => base === null && !shooterWins?.min)
      .map(({ spot, smallestStake }) => smallestStake + prepaidCommission(spot, smallestStake, rules)),
  );
  return planWith({ bets, code: null, cheapestBet }, request);
}
