// What the settled bets would have come to without luck.
import { Fraction } from "fraction.js";
import { BETS } from "../../rules/craps/bets/definitions.js";
import { type Chance, chancesOf, netAt } from "../../rules/craps/house-edge.js";
import { haveSameFaces } from "../../rules/craps/bets/spots.js";
import type { CrapsRules, Settlement, Spot } from "../../rules/craps/table.js";

/** A line bet that was raised, cut or taken down while it waited on a number. */
export interface Change {
  spot: Spot;
  /** The table's. */
  point: number | null;
  before: number;
  after: number;
}

/** The bets on one spot. Fractions are slow, so it sums whole coins for each verdict and weighs them only at the end. */
class SpotSum {
  private readonly nets: (Chance & { net: number })[];
  /** Equal stakes in a row are only counted. */
  private amount = 0;
  private times = 0;

  constructor(
    readonly spot: Spot,
    chances: readonly Chance[],
    private readonly rules: CrapsRules,
  ) {
    this.nets = chances.map(({ verdict, chance }) => ({ verdict, chance, net: 0 }));
  }

  add(amount: number, times: number): void {
    if (amount !== this.amount) this.sumUp();
    this.amount = amount;
    this.times += times;
  }

  expectedNet(): Fraction {
    this.sumUp();
    return this.nets.reduce((sum, { chance, net }) => sum.add(chance.mul(net)), new Fraction(0));
  }

  private sumUp(): void {
    for (const each of this.nets) each.net += this.times * netAt(this.spot, this.amount, each.verdict, this.rules);
    this.times = 0;
  }
}

export class Expectation {
  /** By the spot's number, with 0 for none. */
  private readonly settled: SpotSum[][] = Array.from({ length: 13 }, () => []);
  private changes = new Fraction(0);

  constructor(private readonly rules: CrapsRules) {}

  countSettlement(settlement: Settlement, times = 1): void {
    // Odds that are off come back undecided.
    if (settlement.outcome === "push" && BETS[settlement.type].odds) return;
    this.sumFor(settlement).add(settlement.amount, times);
  }

  /**
   * By then the bet is no longer worth what it was when placed. Coins that join it or leave it are valued as it stands:
   * taking down a don't bet gives up its advantage.
   */
  countChange({ spot, point, before, after }: Change, times = 1): void {
    const asPlaced = this.sumFor(spot);
    asPlaced.add(before, times);
    asPlaced.add(after, -times);
    const asItStands = new SpotSum(spot, chancesOf(spot, this.rules, point), this.rules);
    asItStands.add(before, -times);
    asItStands.add(after, times);
    this.changes = this.changes.add(asItStands.expectedNet());
  }

  net(): Fraction {
    return this.settled.flat().reduce((net, sum) => net.add(sum.expectedNet()), this.changes);
  }

  private sumFor(spot: Spot): SpotSum {
    const { type, number, faces } = spot;
    const sums = this.settled[number ?? 0] ?? [];
    for (const sum of sums) if (sum.spot.type === type && haveSameFaces(sum.spot, spot)) return sum;
    // A come bet is valued as it was placed, with no number.
    const placed = { type, number: BETS[type].travels ? null : number, faces };
    const sum = new SpotSum(placed, chancesOf(placed, this.rules), this.rules);
    sums.push(sum);
    return sum;
  }
}
