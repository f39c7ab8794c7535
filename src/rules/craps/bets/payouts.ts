import { portion, type Ratio } from "../../coins.js";
import { BETS } from "./definitions.js";
import type { CrapsRules, Spot } from "../table.js";

const COMMISSION: Ratio = { win: 1, per: 20 };
export const COMMISSION_PERCENT = portion(100, COMMISSION);

/** The coins that a commission is taken on, or null for a bet that has none. */
function commissionBase(spot: Spot, amount: number, rules: CrapsRules): number | null {
  const { commissionOn, pays } = BETS[spot.type];
  if (commissionOn === undefined) return null;
  return commissionOn === "stake" ? amount : Math.max(...pays(spot, rules).map((ratio) => portion(amount, ratio)));
}

function commission(spot: Spot, amount: number, rules: CrapsRules): number {
  const base = commissionBase(spot, amount, rules);
  return base === null ? 0 : Math.max(1, portion(base, COMMISSION));
}

export function prepaidCommission(spot: Spot, amount: number, rules: CrapsRules): number {
  return rules.commission === "upFront" ? commission(spot, amount, rules) : 0;
}

/** A win costs one commission either way: the prepaid one is used up, or it comes off the winnings. */
export function netWin(spot: Spot, amount: number, ratio: Ratio, rules: CrapsRules): number {
  return portion(amount, ratio) - commission(spot, amount, rules);
}

/** The net win, or null where it depends on the dice. */
export function toWin(spot: Spot, amount: number, rules: CrapsRules): number | null {
  const [only, another] = BETS[spot.type].pays(spot, rules);
  return only && !another ? netWin(spot, amount, only, rules) : null;
}

export function smallestWinningStake(spot: Spot, rules: CrapsRules): number {
  let amount = 1;
  for (const ratio of BETS[spot.type].pays(spot, rules)) {
    while (netWin(spot, amount, ratio, rules) <= 0) amount++;
  }
  return amount;
}

/** The smallest stake on which nothing is rounded, neither a win nor a commission. */
export function unit(spot: Spot, rules: CrapsRules): number {
  const pays = BETS[spot.type].pays(spot, rules);
  const isExact = (amount: number): boolean =>
    pays.every(({ win, per }) => (amount * win) % per === 0) &&
    (commissionBase(spot, amount, rules) ?? 0) % COMMISSION.per === 0;
  let amount = 1;
  while (!isExact(amount)) amount++;
  return amount;
}
