// The ways in which a bet is decided and paid. definitions.ts gives each bet one of them.
import { commonDivisor, type Ratio } from "../../coins.js";
import { ALL_BUT_SEVEN, outcomeOf, type Roll, ways } from "../rolls.js";
import type { Bet, CrapsRules, Spot, Table } from "../table.js";

export interface Payout extends Ratio {
  /** What earns it, where a bet has several: "on 2, 12". */
  readonly when?: string;
}

/** A win at that ratio, a loss, a push, or undefined while the bet goes on. */
export type Verdict = Ratio | "lose" | "push" | undefined;

export interface Decision {
  /** Every way in which the bet can win. */
  pays: (spot: Spot, rules: CrapsRules) => readonly Payout[];
  decide: (bet: Bet, roll: Roll, table: Table) => Verdict;
  /** What a roll that leaves it undecided does to the bet. */
  advance?: (bet: Bet, roll: Roll, table: Table) => void;
  /** The totals that must still be rolled, for a bet that wins only by collecting them all. */
  needs?: (bet: Pick<Bet, "number" | "progress">) => number[];
  /** Whether `decide` or `advance` reads the table's point. */
  followsPoint?: true;
}

export function toOne(win: number): Ratio {
  return { win, per: 1 };
}

function lowestTerms(win: number, per: number): Ratio {
  const divisor = commonDivisor(win, per);
  return { win: win / divisor, per: per / divisor };
}

export type ByNumber = (number: number | null) => Ratio;

/** Looks a ratio up by number. A row for total n also applies to 14 - n: the row for 4 covers 10. */
export function byNumber(rows: Record<number, [win: number, per: number]>): ByNumber {
  const ratios = Array.from({ length: 13 }, (_, total) => {
    const row = rows[Math.min(total, 14 - total)];
    return row && lowestTerms(...row);
  });
  return (number) => {
    const ratio = ratios[number ?? 0];
    if (!ratio) throw new Error(`No payout on ${number}`);
    return ratio;
  };
}

export const TRUE_ODDS = byNumber(Object.fromEntries(ALL_BUT_SEVEN.map((total) => [total, [ways(7), ways(total)]])));
export const TRUE_ODDS_AGAINST = byNumber(
  Object.fromEntries(ALL_BUT_SEVEN.map((total) => [total, [ways(total), ways(7)]])),
);

const EVENS = toOne(1);
const PAYS_EVENS = [EVENS];
export const evens: ByNumber = () => EVENS;

type LineSide = (total: number, point: number | null, rules: CrapsRules) => Verdict;

export const withTheDice: LineSide = (total, point, rules) => {
  const outcome = outcomeOf(total, point, rules);
  if (outcome === "natural" || outcome === "pointMade") return EVENS;
  return outcome === "craps" || outcome === "sevenOut" ? "lose" : undefined;
};

export const againstTheDice: LineSide = (total, point, rules) => {
  const verdict = withTheDice(total, point, rules);
  if (verdict !== "lose") return verdict && "lose";
  return total === 12 ? "push" : EVENS;
};

export function onTablePoint(side: LineSide): Decision {
  return {
    followsPoint: true,
    pays: () => PAYS_EVENS,
    decide: (_, roll, table) => side(roll.total, table.point, table.rules),
  };
}

export function onOwnPoint(side: LineSide): Decision {
  return {
    pays: () => PAYS_EVENS,
    decide: (bet, roll, table) => side(roll.total, bet.number, table.rules),
    advance: (bet, roll) => {
      bet.number ??= roll.total;
    },
  };
}

/** `fixed` is the number of a bet that has it in its name, as big 6 does. */
export function numberBeforeSeven(ratio: ByNumber, fixed?: number): Decision {
  return {
    pays: (spot) => [ratio(spot.number)],
    decide: ({ number }, { total }) => {
      if (total === (fixed ?? number)) return ratio(number);
      return total === 7 ? "lose" : undefined;
    },
  };
}

export function sevenBeforeNumber(ratio: ByNumber): Decision {
  return {
    pays: (spot) => [ratio(spot.number)],
    decide: ({ number }, { total }) => {
      if (total === 7) return ratio(number);
      return total === number ? "lose" : undefined;
    },
  };
}

export function pairBeforeEasyOrSeven(ratio: ByNumber): Decision {
  const anyWay = numberBeforeSeven(ratio);
  return {
    pays: anyWay.pays,
    decide: (bet, roll, table) =>
      roll.total === bet.number && roll.low !== roll.high ? "lose" : anyWay.decide(bet, roll, table),
  };
}

/** What one part of a one-roll bet pays, to 1, on each total that wins. */
export type Part = Readonly<Record<number, number>>;

/** A stake split evenly over parts: the parts that lose come off the one that wins. */
export function split(...parts: Part[]): Decision {
  // Totals that pay the same share one ratio, so that they count as one way for the bet to end.
  const ratios: Ratio[] = [];
  const verdicts = Array.from({ length: 13 }, (_, total): Verdict => {
    const net = parts.reduce((sum, part) => sum + (part[total] ?? -1), 0);
    if (net > 0) return (ratios[net] ??= lowestTerms(net, parts.length));
    return net === 0 ? "push" : "lose";
  });
  const payouts = new Map<string, Payout>();
  verdicts.forEach((verdict, total) => {
    if (typeof verdict !== "object") return;
    const key = `${verdict.win}:${verdict.per}`;
    const earlier = payouts.get(key)?.when;
    payouts.set(key, { ...verdict, when: earlier === undefined ? `on ${total}` : `${earlier}, ${total}` });
  });
  const pays = [...payouts.values()];
  return { pays: () => pays, decide: (_, roll) => verdicts[roll.total] };
}

/** A decision that depends on the spot or the rules. `key` is the cache key, so that each variant is built once. */
export function depending(
  key: (spot: Spot, rules: CrapsRules) => number,
  build: (spot: Spot, rules: CrapsRules) => Decision,
): Decision {
  const built: Decision[] = [];
  const pick = (spot: Spot, rules: CrapsRules): Decision => (built[key(spot, rules)] ??= build(spot, rules));
  return {
    pays: (spot, rules) => pick(spot, rules).pays(spot, rules),
    decide: (bet, roll, table) => pick(bet, table.rules).decide(bet, roll, table),
  };
}

export function exactFaces(pair: Ratio, others: Ratio): Decision {
  const ratio = ({ faces }: Spot): Ratio => (faces?.[0] === faces?.[1] ? pair : others);
  return {
    pays: (spot) => [ratio(spot)],
    decide: (bet, roll) => (bet.faces?.[0] === roll.low && bet.faces[1] === roll.high ? ratio(bet) : "lose"),
  };
}
