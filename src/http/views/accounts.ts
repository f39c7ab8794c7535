import { z } from "zod";
import { StoredAccount } from "../../hall/accounts/ledger.js";
import { Coins } from "../../rules/coins.js";
import { Ordinal } from "../../rules/counts.js";
import { timeOf } from "../../rules/time.js";
import { Time } from "./fields.js";

export const Account = z
  .object({
    id: z.string(),
    playerId: z.string(),
    balance: Coins.describe("Free to bet."),
    inPlay: Coins.describe("Lying on tables."),
    version: Ordinal.describe("The seq of the last entry."),
    createdAt: Time,
  })
  .meta({ id: "Account" });

export function accountView({
  id,
  playerId,
  balance,
  inPlay,
  version,
  createdMs,
}: z.infer<typeof StoredAccount>): z.infer<typeof Account> {
  return { id, playerId, balance, inPlay, version, createdAt: timeOf(createdMs) };
}
