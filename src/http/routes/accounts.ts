import { z } from "zod";
import { openAccount, pageOfAccounts, pageOfEntries, readAccount } from "../../hall/accounts/accounts.js";
import { adjustAccount, transfer } from "../../hall/accounts/funding.js";
import { EntryKind } from "../../hall/accounts/ledger.js";
import { Id } from "../../hall/core/ids.js";
import type { Page, Paging } from "../../hall/core/pagination.js";
import { Coins, MAX_FUNDED_BALANCE } from "../../rules/coins.js";
import { CoinChange, Ordinal } from "../../rules/counts.js";
import { timeOf } from "../../rules/time.js";
import type { Api } from "../operations/api.js";
import { sendCsv } from "../operations/csv.js";
import { Account, accountView } from "../views/accounts.js";
import { pageOf, PAGING, Time, trimmedText } from "../views/fields.js";

const tag = "Accounts";

const AccountParams = z.object({
  id: Id.meta({ description: "An account's id, or `me` for the one that your games use.", example: "me" }),
});

const Entry = z
  .object({
    seq: Ordinal,
    at: Time,
    kind: EntryKind.meta({ id: "EntryKind" }),
    gameId: z.string().nullable(),
    note: z.string().nullable(),
    balanceChange: CoinChange,
    inPlayChange: CoinChange,
    balance: Coins,
    inPlay: Coins,
    otherAccountId: z.string().nullable().describe("For a transfer: where the coins came from, or went."),
  })
  .meta({ id: "Entry" });

const NewAccount = z
  .strictObject({
    balance: Coins.max(MAX_FUNDED_BALANCE)
      .optional()
      .describe("By default 1000, or the server's MAX_OPENING_BALANCE if that is lower."),
    playerId: Id.optional().describe("A player that you manage. The operator may name anyone."),
  })
  .meta({ id: "NewAccount" });

const Note = trimmedText(200).describe("Why. It stays in the ledger for good.");

const Adjustment = z
  .strictObject({
    amount: z
      .int()
      .min(-MAX_FUNDED_BALANCE)
      .max(MAX_FUNDED_BALANCE)
      .refine((amount) => amount !== 0, "Expected a number above or below 0")
      .optional()
      .describe("The coins to add, or below 0 to take."),
    balance: Coins.max(MAX_FUNDED_BALANCE).optional().describe("In place of amount: the balance to set."),
    note: Note,
  })
  .refine(({ amount, balance }) => (amount === undefined) !== (balance === undefined), {
    path: ["amount"],
    error: "Expected either an amount to add, or a balance to set",
  })
  .meta({ id: "Adjustment" });

const NewTransfer = z
  .strictObject({
    toAccountId: Id.describe("An account's id, or `me`."),
    amount: z.int().min(1).max(MAX_FUNDED_BALANCE),
    note: Note.nullish(),
  })
  .meta({ id: "NewTransfer" });

export function accountRoutes(api: Api): void {
  const { hall } = api;

  api.add(
    {
      method: "POST",
      path: "/v1/accounts",
      id: "createAccount",
      tag,
      summary: "Open an account",
      description:
        "You rarely need this: a game opens one for a player who has none, and uses the oldest unless its seat names another.",
      input: { body: NewAccount },
      examples: { "With 500 coins": { balance: 500 } },
      status: 201,
      answers: "The account.",
      answer: Account,
      problems: ["not-found", "limit-exceeded"],
    },
    async ({ body }, context) => {
      const { answer, replayed } = await openAccount(hall, context, body);
      return { answer: accountView(answer), replayed, location: `/v1/accounts/${answer.id}` };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/accounts",
      id: "listAccounts",
      tag,
      summary: "List a player's accounts",
      input: {
        query: z.strictObject({
          playerId: Id.optional().describe("By default you, or for the operator everyone."),
          ...PAGING,
        }),
      },
      answers: "Oldest first.",
      answer: pageOf(Account, "AccountPage"),
      problems: ["not-found"],
    },
    async ({ query }, { caller }) => {
      const page = await pageOfAccounts(hall, caller, query);
      return { answer: { ...page, data: page.data.map(accountView) } };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/accounts/{id}",
      id: "getAccount",
      tag,
      summary: "Read an account",
      input: { params: AccountParams },
      answers: "The account.",
      answer: Account,
    },
    async ({ params }, { caller }) => ({ answer: accountView(await readAccount(hall, caller, params.id)) }),
  );

  api.add(
    {
      method: "GET",
      path: "/v1/accounts/{id}/entries",
      id: "listEntries",
      tag,
      summary: "Read an account's ledger",
      input: { params: AccountParams, query: z.strictObject(PAGING) },
      answers:
        "One entry for each action that moved its coins, newest first. With `Accept: text/csv`, the whole ledger.",
      answer: pageOf(Entry, "EntryPage"),
      offers: "text/csv",
    },
    async ({ params, query }, context) => {
      const read = async (paging: Paging): Promise<Page<z.infer<typeof Entry>>> => {
        const page = await pageOfEntries(hall, context.caller, params.id, paging);
        return {
          ...page,
          data: page.data.map((entry) => ({ ...entry, kind: EntryKind.parse(entry.kind), at: timeOf(entry.atMs) })),
        };
      };
      return context.wantsText
        ? sendCsv(context, "entries", Object.keys(Entry.shape), read)
        : { answer: await read(query) };
    },
  );

  api.add(
    {
      method: "POST",
      path: "/v1/accounts/{id}/adjustments",
      id: "adjustAccount",
      tag,
      summary: "Add coins, take some away, or set a balance",
      description: "For the operator, or for the owner's manager, who can add up to MAX_OPENING_BALANCE a time.",
      input: { params: AccountParams, body: Adjustment },
      examples: {
        "Daily coins": { amount: 100, note: "Daily coins" },
        "A fresh start": { balance: 1000, note: "New season" },
      },
      answers: "The account.",
      answer: Account,
      problems: ["insufficient-funds", "limit-exceeded"],
    },
    async ({ params, body }, context) => {
      const { answer, replayed } = await adjustAccount(hall, context, params.id, body);
      return { answer: accountView(answer), replayed };
    },
  );

  api.add(
    {
      method: "POST",
      path: "/v1/accounts/{id}/transfers",
      id: "transferCoins",
      tag,
      summary: "Move coins to another account",
      description: "Between any two accounts that you can see: yours, and those of the players that you manage.",
      input: { params: AccountParams, body: NewTransfer },
      examples: { "From a player of yours, to you": { toAccountId: "me", amount: 25, note: "A gift" } },
      answers: "Both accounts, after the transfer.",
      answer: z.object({ from: Account, to: Account }).meta({ id: "Transfer" }),
      problems: ["insufficient-funds", "limit-exceeded"],
    },
    async ({ params, body }, context) => {
      const { answer, replayed } = await transfer(hall, context, params.id, body);
      return { answer: { from: accountView(answer.from), to: accountView(answer.to) }, replayed };
    },
  );
}
