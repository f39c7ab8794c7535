import { BETS } from "./definitions.js";
import { ROLLS } from "../rolls.js";
import { type Bet, BET_TYPES, type BetType, type CrapsRules, type Spot, type Table } from "../table.js";

const HOP_FACES = ROLLS.filter((roll) => roll.dice[0] === roll.low).map((roll) => roll.dice);

export function isOffered(type: BetType, rules: CrapsRules): boolean {
  return rules.variant === "classic" || BETS[type].classicOnly !== true;
}

/** Every spot on which a new bet can start under these rules. */
export function layout(rules: CrapsRules): Spot[] {
  return BET_TYPES.filter((type) => isOffered(type, rules)).flatMap((type): Spot[] => {
    const { numbers, takesFaces } = BETS[type];
    if (takesFaces) return HOP_FACES.map((faces) => ({ type, number: null, faces }));
    return (numbers?.(rules) ?? [null]).map((number) => ({ type, number, faces: null }));
  });
}

export function haveSameFaces({ faces: one }: Spot, { faces: other }: Spot): boolean {
  return one === other || (one?.[0] === other?.[0] && one?.[1] === other?.[1]);
}

export function betOn(table: Table, playerId: string, spot: Spot): Bet | undefined {
  const { type, number } = spot;
  return table.bets.find(
    (bet) => bet.type === type && bet.number === number && bet.playerId === playerId && haveSameFaces(bet, spot),
  );
}

/** The number that a line bet waits on: the table's point, or its own. */
export function pointOf(bet: Bet, table: Table): number | null {
  return bet.number ?? (BETS[bet.type].followsPoint ? table.point : null);
}

/** The seat's own bet that these odds stand behind. */
export function baseOf(table: Table, playerId: string, odds: Spot): Bet | undefined {
  const type = BETS[odds.type].odds?.base;
  return table.bets.find(
    (bet) => bet.type === type && bet.playerId === playerId && pointOf(bet, table) === odds.number,
  );
}

/** "place 6", "hop 2-5", "pass". */
export function spotName({ type, number, faces }: Spot): string {
  const where = faces?.join("-") ?? number;
  return where === null ? BETS[type].name : `${BETS[type].name} ${where}`;
}

export function isWorking(bet: Bet, table: Table): boolean {
  if (bet.call !== null) return bet.call === "on";
  return table.point !== null || (BETS[bet.type].onComeOut?.(table.rules) ?? true);
}

/** Whether it is played out, and not returned, if its seat leaves. */
export function rides(bet: Bet, table: Table): boolean {
  return BETS[bet.type].ridesOnce?.(bet, table) ?? false;
}

export function isRemovable(bet: Bet, table: Table): boolean {
  return BETS[bet.type].locked === undefined || !rides(bet, table);
}

export type Stake = Spot & Pick<Bet, "amount" | "commission">;

/** The coins that a bet keeps in play. */
export function held(bet: Stake): number {
  return bet.amount + bet.commission;
}
