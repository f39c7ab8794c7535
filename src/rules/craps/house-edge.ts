// A bet's exact expected loss, found by following its definition through every roll until it is decided.
import { Fraction } from "fraction.js";
import { BETS } from "./bets/definitions.js";
import type { Verdict } from "./bets/decisions.js";
import { prepaidCommission, unit } from "./bets/payouts.js";
import { newBet } from "./placing.js";
import { outcomeOf, pointAfter, ROLLS } from "./rolls.js";
import { netOf } from "./settling.js";
import { spotName } from "./bets/spots.js";
import { type Bet, type CrapsRules, emptyTable, type Spot, type Table } from "./table.js";

interface Position {
  bet: Bet;
  table: Table;
}

type Decided = NonNullable<Verdict>;

/** The chance of each verdict, and of coming back to each earlier position, which is named by its key. */
interface Chances {
  verdicts: Map<Decided, Fraction>;
  returns: Map<string, Fraction>;
}

function keyOf({ bet, table }: Position): string {
  return `${table.point}/${bet.number}/${bet.progress?.join()}`;
}

/** How many rolls give each verdict, and the positions that the others lead to. */
function oneRollOn({ bet, table }: Position): {
  decided: Map<Decided, number>;
  next: Map<string, { position: Position; rolls: number }>;
} {
  const { decide, advance, followsPoint } = BETS[bet.type];
  const decided = new Map<Decided, number>();
  const next = new Map<string, { position: Position; rolls: number }>();
  for (const roll of ROLLS) {
    const verdict = decide(bet, roll, table);
    if (verdict !== undefined) {
      decided.set(verdict, (decided.get(verdict) ?? 0) + 1);
      continue;
    }
    const point = followsPoint
      ? pointAfter(outcomeOf(roll.total, table.point, table.rules), roll.total, table.point)
      : null;
    const position = { bet: { ...bet }, table: { ...table, point } };
    advance?.(position.bet, roll, table);
    const key = keyOf(position);
    next.set(key, { position, rolls: (next.get(key)?.rolls ?? 0) + 1 });
  }
  return { decided, next };
}

function addTimes<K>(sums: Map<K, Fraction>, chances: Map<K, Fraction>, rolls: number): void {
  for (const [key, chance] of chances) sums.set(key, chance.mul(rolls).add(sums.get(key) ?? 0));
}

function dividedBy<K>(sums: Map<K, Fraction>, rolls: Fraction): Map<K, Fraction> {
  return new Map([...sums].map(([key, sum]) => [key, sum.div(rolls)]));
}

function chancesFrom(position: Position, known: Map<string, Chances>): Chances {
  const key = keyOf(position);
  const met = known.get(key);
  if (met) return met;
  // Until it is worked out, a position leads only back to itself.
  known.set(key, { verdicts: new Map(), returns: new Map([[key, new Fraction(1)]]) });

  const { decided, next } = oneRollOn(position);
  const verdicts = new Map([...decided].map(([verdict, rolls]) => [verdict, new Fraction(rolls)]));
  const returns = new Map<string, Fraction>();
  for (const { position: following, rolls } of next.values()) {
    const then = chancesFrom(following, known);
    addTimes(verdicts, then.verdicts, rolls);
    addTimes(returns, then.returns, rolls);
  }

  // Rolls that lead back here change nothing, so only the others are averaged over.
  const leaving = new Fraction(ROLLS.length).sub(returns.get(key) ?? 0);
  returns.delete(key);
  const chances = { verdicts: dividedBy(verdicts, leaving), returns: dividedBy(returns, leaving) };
  if (returns.size === 0) known.set(key, chances);
  else known.delete(key);
  return chances;
}

export interface Chance {
  verdict: Decided;
  chance: Fraction;
}

/** A side bet takes tens of milliseconds to work out. The keys are few: they hold only what can decide a bet. */
const KNOWN_CHANCES = new Map<string, readonly Chance[]>();

/** How a new bet on this spot can end. `point` is the table's. */
export function chancesOf(spot: Spot, rules: CrapsRules, point: number | null = null): readonly Chance[] {
  const key = JSON.stringify([spotName(spot), point, rules.variant, BETS[spot.type].pays(spot, rules)]);
  let chances = KNOWN_CHANCES.get(key);
  if (!chances) {
    const { verdicts } = chancesFrom({ bet: newBet("", "", spot), table: { ...emptyTable(rules), point } }, new Map());
    chances = [...verdicts].map(([verdict, chance]) => ({ verdict, chance }));
    KNOWN_CHANCES.set(key, chances);
  }
  return chances;
}

/** What a verdict would do to a stake, with its rounding and commission. */
export function netAt(spot: Spot, amount: number, verdict: Decided, rules: CrapsRules): number {
  const { type, number, faces } = spot;
  return netOf({ type, number, faces, amount, commission: prepaidCommission(spot, amount, rules) }, verdict, rules);
}

/** The expected loss for each decision, over the stake and any prepaid commission. */
export function houseEdge(spot: Spot, rules: CrapsRules): Fraction {
  const amount = unit(spot, rules);
  return chancesOf(spot, rules)
    .reduce((loss, { verdict, chance }) => loss.sub(chance.mul(netAt(spot, amount, verdict, rules))), new Fraction(0))
    .div(amount + prepaidCommission(spot, amount, rules));
}
