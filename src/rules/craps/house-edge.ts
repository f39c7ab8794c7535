// A bet's exact expected loss, found by following its definition through every roll until it is decided.
import { Fraction } from "fraction.js";
import { BETS } from "./bet-definitions.js";
import { prepaidCommission, unit } from "./payouts.js";
import { newBet } from "./placing.js";
import { outcomeOf, pointAfter, ROLLS } from "./rolls.js";
import { netOf } from "./settling.js";
import { held } from "./spots.js";
import { type Bet, type CrapsRules, emptyTable, type Spot, type Table } from "./table.js";

interface Position {
  bet: Bet;
  table: Table;
}

/** An expected net: `net`, plus a share of the expected net of each earlier position that play can come back to. */
interface Expectation {
  net: Fraction;
  shares: Map<string, Fraction>;
}

function keyOf({ bet, table }: Position): string {
  return `${table.point}/${bet.number}/${bet.progress?.join()}`;
}

/** The summed net of the rolls that decide the bet, and the positions that the others lead to. */
function oneRollOn({ bet, table }: Position): {
  net: number;
  next: Map<string, { position: Position; rolls: number }>;
} {
  const { decide, advance, followsPoint } = BETS[bet.type];
  const next = new Map<string, { position: Position; rolls: number }>();
  let net = 0;
  for (const roll of ROLLS) {
    const verdict = decide(bet, roll, table);
    if (verdict !== undefined) {
      net += netOf(bet, verdict, table.rules);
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
  return { net, next };
}

function expectationOf(position: Position, known: Map<string, Expectation>): Expectation {
  const key = keyOf(position);
  const met = known.get(key);
  if (met) return met;
  // Until it is worked out, coming back to this position is worth one share of itself.
  known.set(key, { net: new Fraction(0), shares: new Map([[key, new Fraction(1)]]) });

  const step = oneRollOn(position);
  let net = new Fraction(step.net);
  const shares = new Map<string, Fraction>();
  for (const { position: following, rolls } of step.next.values()) {
    const then = expectationOf(following, known);
    net = net.add(then.net.mul(rolls));
    for (const [other, share] of then.shares) shares.set(other, share.mul(rolls).add(shares.get(other) ?? 0));
  }

  // Rolls that lead back here change nothing, so only the others are averaged over.
  const leaving = new Fraction(ROLLS.length).sub(shares.get(key) ?? 0);
  shares.delete(key);
  const expectation = {
    net: net.div(leaving),
    shares: new Map([...shares].map(([other, share]) => [other, share.div(leaving)])),
  };
  if (shares.size === 0) known.set(key, expectation);
  else known.delete(key);
  return expectation;
}

/** The expected loss for each decision, over the stake and any prepaid commission. */
export function houseEdge(spot: Spot, rules: CrapsRules): Fraction {
  const amount = unit(spot, rules);
  const bet = { ...newBet("", "", spot), amount, commission: prepaidCommission(spot, amount, rules) };
  return expectationOf({ bet, table: emptyTable(rules) }, new Map())
    .net.neg()
    .div(held(bet));
}
