// A craps game's state and events, as they are stored. A change here needs an upgrade in hall/stored/upgrades.ts.
import { z } from "zod";
import { ByServer } from "../absence.js";
import type { Action } from "../action.js";
import type { SharedEvent } from "../events.js";
import { isRemovable, isWorking } from "./bets/spots.js";
import { Bet, LastRoll, Settlement, Table } from "./table.js";

export const CrapsPlay = Table.extend({ shooterId: z.string().nullable(), rollableMs: z.int().nullable() });
export type CrapsPlay = z.infer<typeof CrapsPlay>;

/** A bet as stored in an event. `working` and `removable` are saved because they depend on the table at that time. */
const BetRecord = Bet.omit({ started: true }).extend({ working: z.boolean(), removable: z.boolean() });
export type BetRecord = z.infer<typeof BetRecord>;

export function betRecord(bet: Bet, table: Table): BetRecord {
  const { id, playerId, type, number, faces, amount, commission, call, progress } = bet;
  const working = isWorking(bet, table);
  const removable = isRemovable(bet, table);
  return { id, playerId, type, number, faces, amount, commission, call, progress, working, removable };
}

const Rolled = z.object({
  type: z.literal("rolled"),
  playerId: z.string(),
  ...LastRoll.shape,
  point: z.int().nullable(),
  nextShooterId: z.string(),
  moves: z.array(z.object({ betId: z.string(), number: z.int() })),
  settlements: z.array(Settlement),
  byServer: ByServer,
});
export type Rolled = z.infer<typeof Rolled>;

export const CRAPS_EVENTS = [
  z.object({ type: z.literal("betPlaced"), bet: BetRecord }),
  z.object({ type: z.literal("betChanged"), bet: BetRecord }),
  z.object({ type: z.literal("betRemoved"), bet: BetRecord }),
  Rolled,
] as const;
export type CrapsEvent = z.infer<(typeof CRAPS_EVENTS)[number]>;

function withoutNulls(fields: Record<string, unknown>): object {
  const kept: Record<string, unknown> = {};
  for (const name in fields) if (fields[name] !== null) kept[name] = fields[name];
  return kept;
}

/** Most of a bet's optional fields are null, and together they would be a tenth of the history. */
export function storedCrapsEvent(event: CrapsEvent | SharedEvent): object {
  if ("bet" in event) return { type: event.type, bet: withoutNulls(event.bet) };
  return event.type === "rolled" ? { ...event, settlements: event.settlements.map(withoutNulls) } : event;
}

export type CrapsAction = Action<CrapsPlay, CrapsEvent>;
