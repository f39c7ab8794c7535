import { z } from "zod";
import { Ordinal } from "../counts.js";
import { BETS } from "./bets/definitions.js";
import { Unit } from "./choices.js";
import { houseEdge } from "./house-edge.js";
import { COMMISSION_PERCENT, prepaidCommission, unit } from "./bets/payouts.js";
import { layout } from "./bets/spots.js";
import type { CrapsRules, Spot } from "./table.js";
import { BetLabels, betLabels, SpotView } from "./view.js";

const Payout = z
  .object({ win: Ordinal, per: Ordinal, when: z.string().optional().describe('What earns it, such as "on 2, 12".') })
  .meta({ id: "Payout", description: "Pays `win` coins for every `per` staked." });

export const CatalogueRow = SpotView.extend({
  ...BetLabels.shape,
  pays: z.string().describe('In words, such as "7:6".'),
  payouts: z.array(Payout).describe("Each way to win."),
  commissionPercent: z
    .int()
    .min(0)
    .max(100)
    .describe("Of the stake for a buy bet, and of the win for a lay bet. 0 for the others."),
  unit: Unit,
  houseEdge: z
    .object({
      fraction: z.string().describe('Exact, such as "7/495" or "0".'),
      percent: z.number().describe("Rounded to four places."),
    })
    .meta({ id: "HouseEdge" }),
}).meta({ id: "CatalogueRow" });
type CatalogueRow = z.infer<typeof CatalogueRow>;

function describePayout(spot: Spot, rules: CrapsRules): string {
  const { pays, commissionOn } = BETS[spot.type];
  const payouts = pays(spot, rules);
  const words = payouts
    .map(({ win, per, when }) => (payouts.length > 1 ? `${win}:${per} ${when}` : `${win}:${per}`))
    .join("; ");
  return commissionOn ? `${words}, less ${COMMISSION_PERCENT}% of the ${commissionOn}` : words;
}

/** A cache: side bets' edges take tens of milliseconds. It needs no eviction, as only a few hundred rows can exist. */
const rows = new Map<string, CatalogueRow>();

function rowOf(spot: Spot, rules: CrapsRules): CatalogueRow {
  const pays = describePayout(spot, rules);
  const key = JSON.stringify([spot, pays, rules.variant, prepaidCommission(spot, 1, rules)]);
  let row = rows.get(key);
  if (!row) {
    const edge = houseEdge(spot, rules);
    row = {
      ...spot,
      ...betLabels(spot),
      pays,
      payouts: [...BETS[spot.type].pays(spot, rules)],
      commissionPercent: BETS[spot.type].commissionOn ? COMMISSION_PERCENT : 0,
      unit: unit(spot, rules),
      houseEdge: { fraction: edge.toFraction(), percent: edge.mul(100).round(4).valueOf() },
    };
    rows.set(key, row);
  }
  return row;
}

export function catalogue(rules: CrapsRules): CatalogueRow[] {
  return layout(rules).map((spot) => rowOf(spot, rules));
}
