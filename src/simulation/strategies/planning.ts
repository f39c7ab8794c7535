// Fills in the defaults of a strategy's bets, and refuses any bet that could never be placed.
import { BETS } from "../../rules/craps/bets/definitions.js";
import { spotOf } from "../../rules/craps/placing.js";
import { pointNumbers } from "../../rules/craps/rolls.js";
import { spotName } from "../../rules/craps/bets/spots.js";
import { BET_TYPES, type BetType, type Call, type CrapsRules, emptyTable, type Spot } from "../../rules/craps/table.js";
import { invalid, Refusal } from "../../rules/refusal.js";
import { type Progression, STEPS, type StrategyBet } from "./language.js";
import { isWantedAt, pointsOpenTo, smallestStake } from "./placeable.js";

export interface PlannedBet {
  spot: Spot;
  /** A bet on "point" is planned once for each number. All follow the results on the point, so their stakes agree. */
  isOnPoint: boolean;
  /** For odds, the bet that they stand behind. */
  base: BetType | null;
  /** Only the starting one, unless the strategy lists more. 0 for odds that have a multiple. */
  stakes: number[];
  smallestStake: number;
  multiple: NonNullable<StrategyBet["multiple"]> | null;
  call: Call | null;
  takeDown: boolean;
  /** Whether its conditions allow it at each point, and whether the table does too. Index 0 is for no point. */
  wantedAt: boolean[];
  placeableAt: boolean[];
  comeBetsBelow: number | null;
  shooterWins: { min: number; max: number; of: readonly BetType[] } | null;
  afterWin: Progression;
  afterLoss: Progression;
  maxAmount: number;
}

function requireFittingOdds(bet: StrategyBet, pointer: string): void {
  const extra = (["stakes", "afterWin", "afterLoss", "maxAmount"] as const).find((field) => bet[field] !== undefined);
  if (extra) throw invalid(`${pointer}/${extra}`, `Odds take no ${extra}. With a multiple, they follow their base.`);
  if ((bet.amount === undefined) === (bet.multiple === undefined))
    throw invalid(pointer, `The ${BETS[bet.type].name} need either an amount or a multiple.`);
}

function requireFittingStakes(bet: StrategyBet, pointer: string): void {
  const { amount, stakes } = bet;
  if (bet.multiple !== undefined) throw invalid(`${pointer}/multiple`, "Only odds take a multiple. Give an amount.");
  if (amount !== undefined && stakes) throw invalid(`${pointer}/stakes`, "Give either an amount or stakes.");
  const first = amount ?? stakes?.[0];
  if (first === undefined)
    throw invalid(`${pointer}/amount`, `The ${BETS[bet.type].name} bet needs an amount, or a list of stakes.`);
  if (first > (bet.maxAmount ?? first))
    throw invalid(`${pointer}/maxAmount`, `maxAmount must not be below ${stakes ? "the first stake" : "amount"}.`);
  for (const field of ["afterWin", "afterLoss"] as const) {
    const progression = bet[field];
    if (stakes && (progression === "press" || progression === "double"))
      throw invalid(`${pointer}/${field}`, `"${progression}" needs an amount. Move through stakes with "next".`);
    if (!stakes && STEPS.some((step) => step === progression))
      throw invalid(`${pointer}/${field}`, `"${progression}" needs a list of stakes in place of the amount.`);
  }
}

function needsWins({ when }: StrategyBet): boolean {
  return (when?.shooterWins?.min ?? 0) > 0;
}

function requireSomethingToWin(bet: StrategyBet, strategy: StrategyBet[], pointer: string): void {
  const counted = bet.when?.shooterWins?.of ?? BET_TYPES;
  const canStart = strategy.some((other) => !needsWins(other));
  if (!needsWins(bet) || (canStart && strategy.some((other) => other !== bet && counted.includes(other.type)))) return;
  throw invalid(
    `${pointer}/when/shooterWins`,
    "This waits for a win, and the strategy makes no bet that could bring it.",
  );
}

/** Each spot that the bet can go on, with the points at which it can. If there is none, this gives the table's reason. */
function openingsOf(
  bet: StrategyBet,
  strategy: StrategyBet[],
  rules: CrapsRules,
  pointer: string,
): { spot: Spot; points: (number | null)[] }[] {
  const { type } = bet;
  const number = bet.number === "point" ? null : (bet.number ?? null);
  // Odds need no number here: without one they go behind every base.
  const hasOpenNumber = bet.number === "point" || BETS[type].odds !== undefined;
  const { faces } = spotOf(emptyTable(rules), { type, number: hasOpenNumber ? 0 : number, faces: bet.faces }, pointer);
  const points = pointNumbers(rules);
  const attempts =
    bet.number === "point"
      ? points.map((point) => ({ spot: { type, number: point, faces }, at: [point] }))
      : [{ spot: { type, number, faces }, at: [null, ...points] }];

  let reason =
    bet.number === "point" ? "Its conditions hold at no point." : `A ${rules.variant} table never has such a point.`;
  const openings = attempts.flatMap(({ spot, at }) => {
    try {
      const wanted = at.filter((point) => isWantedAt(bet, point));
      return wanted.length > 0 ? [{ spot, points: pointsOpenTo(bet, spot, wanted, strategy, rules) }] : [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reason = error.message;
      return [];
    }
  });
  if (openings.length > 0) return openings;
  throw invalid(pointer, `The strategy can never place its ${spotName({ type, number, faces })} bet. ${reason}`);
}

function byPoint(holds: (point: number | null) => boolean): boolean[] {
  return Array.from({ length: 13 }, (_, index) => holds(index || null));
}

export function plannedBets(
  bet: StrategyBet,
  strategy: StrategyBet[],
  rules: CrapsRules,
  pointer: string,
): PlannedBet[] {
  const { odds } = BETS[bet.type];
  (odds ? requireFittingOdds : requireFittingStakes)(bet, pointer);
  requireSomethingToWin(bet, strategy, pointer);
  const isOnPoint = bet.number === "point";
  const maxAmount = Math.min(bet.maxAmount ?? rules.maxBet, rules.maxBet);
  const { shooterWins, comeBetsBelow = null } = bet.when ?? {};
  const { min = 0, max = Number.MAX_SAFE_INTEGER, of = BET_TYPES } = shooterWins ?? {};
  return openingsOf(bet, strategy, rules, pointer).map(({ spot, points }) => ({
    spot,
    isOnPoint,
    base: odds?.base ?? null,
    stakes: bet.stakes?.map((stake) => Math.min(stake, maxAmount)) ?? [bet.amount ?? 0],
    smallestStake: smallestStake(bet) ?? 0,
    multiple: bet.multiple ?? null,
    call: bet.call ?? null,
    takeDown: bet.takeDown ?? isOnPoint,
    wantedAt: byPoint((point) => (isOnPoint ? point === spot.number : isWantedAt(bet, point))),
    placeableAt: byPoint((point) => points.includes(point)),
    comeBetsBelow,
    shooterWins: shooterWins ? { min, max, of } : null,
    afterWin: bet.afterWin ?? (bet.stakes && !bet.afterLoss ? "next" : "reset"),
    afterLoss: bet.afterLoss ?? "reset",
    maxAmount,
  }));
}
