import { z } from "zod";
import { Id } from "../../hall/core/ids.js";
import { readSeat } from "../../hall/games/reading.js";
import { Staked } from "../../rules/coins.js";
import {
  changeBet,
  placeBets,
  requireRollCount,
  roll,
  wager,
  WagerOutcome,
  wagerOutcome,
} from "../../rules/craps/actions.js";
import { catalogue, CatalogueRow } from "../../rules/craps/catalogue.js";
import { Choice, choices } from "../../rules/craps/choices.js";
import { craps } from "../../rules/craps/game-type.js";
import { BetAmount, BetRequest, CRAPS_RULE_FIELDS, CrapsRulesInput } from "../../rules/craps/requests.js";
import { Call } from "../../rules/craps/table.js";
import { CRAPS_EVENT_VIEWS, CrapsView } from "../../rules/craps/view.js";
import type { RefusalCode } from "../../rules/refusal.js";
import { Account, accountView } from "../views/accounts.js";
import { IdParams } from "../views/fields.js";
import { ActionFields } from "./games/game-api.js";
import { hostedGame } from "./games/hosted-game.js";
import { simulationRoutes } from "./simulations.js";

const tag = "Craps";
const MAX_BETS_PER_REQUEST = 200;

const CrapsFields = ActionFields.extend({
  ifRollCount: z
    .int()
    .min(0)
    .optional()
    .describe(
      "Refuses the action unless the table has had this many rolls, so that a late bet cannot ride the wrong one.",
    ),
});
const Bets = z.array(BetRequest).max(MAX_BETS_PER_REQUEST);
const BetParams = IdParams.extend({ betId: Id.meta({ example: "bet_1" }) });
const PLACING_PROBLEMS: RefusalCode[] = [
  "bet-not-allowed",
  "bet-out-of-limits",
  "insufficient-funds",
  "limit-exceeded",
];

export const CRAPS = hostedGame(
  {
    type: craps,
    name: "Craps",
    tag,
    about: "The classic game in one call, or the whole table roll by roll.",
    rules: CrapsRulesInput,
    view: CrapsView,
    events: CRAPS_EVENT_VIEWS,
    actionFields: CrapsFields.extend({}).meta({ id: "CrapsActionFields" }),
    checkAction: (action, fields: z.infer<typeof CrapsFields>) => requireRollCount(action, fields.ifRollCount),
    createExamples: {
      "A table of your own": {},
      "A public table with a clock": {
        name: "Friday night",
        visibility: "public",
        turnSeconds: 30,
        rules: { minBet: 5, betSeconds: 10 },
      },
    },
  },
  (games) => {
    const { api } = games;

    api.add(
      {
        ...games.action({
          method: "POST",
          path: "/wagers",
          id: "wager",
          summary: "Play the classic game in one call",
          description:
            "A pass bet, rolled until it is decided. 0 ends the game. It needs a table with one player, no point and no open bet.",
          takesGameToken: true,
          input: { params: IdParams, body: CrapsFields.extend({ amount: Staked }).meta({ id: "Wager" }) },
          examples: { "Wager 10": { amount: 10 }, Quit: { amount: 0 } },
          problems: ["table-not-clear", "betting-open", "bet-out-of-limits", "insufficient-funds", "limit-exceeded"],
        }),
        answer: z.object({ outcome: WagerOutcome, ...games.answer.shape }).meta({ id: "WagerAction" }),
      },
      async ({ params, body }, context) => {
        const written = await games.decide(context, params.id, body, (action) => wager(action, body.amount));
        const shown = games.show(context.caller, written);
        return {
          ...shown,
          answer: { ...shown.answer, outcome: wagerOutcome(body.amount, written.answer.game.play.lastRoll?.outcome) },
        };
      },
    );

    api.add(
      games.action({
        method: "POST",
        path: "/bets",
        id: "placeBets",
        summary: "Place bets",
        description: "All of them, in order, or none. The same bet again adds to it.",
        takesGameToken: true,
        input: { params: IdParams, body: CrapsFields.extend({ bets: Bets.min(1) }).meta({ id: "Bets" }) },
        examples: {
          "The field and the 6": {
            bets: [
              { type: "field", amount: 5 },
              { type: "place", number: 6, amount: 12 },
            ],
          },
          "The pass line": { bets: [{ type: "pass", amount: 10 }] },
        },
        problems: PLACING_PROBLEMS,
      }),
      ({ params, body }, context) => games.act(context, params.id, body, (action) => placeBets(action, body.bets)),
    );

    api.add(
      games.action({
        method: "POST",
        path: "/rolls",
        id: "rollCraps",
        summary: "Roll once, as the shooter",
        takesGameToken: true,
        input: {
          params: IdParams,
          body: CrapsFields.extend({ bets: Bets.optional().describe("The shooter's own, placed first.") }).meta({
            id: "CrapsRoll",
          }),
        },
        examples: { Roll: {}, "Bet and roll": { bets: [{ type: "field", amount: 5 }], clientSeed: "my-lucky-seed" } },
        problems: ["not-your-turn", "betting-open", ...PLACING_PROBLEMS],
      }),
      ({ params, body }, context) => games.act(context, params.id, body, (action) => roll(action, body.bets ?? [])),
    );

    api.add(
      games.action({
        method: "PATCH",
        path: "/bets/{betId}",
        id: "changeBet",
        summary: "Raise or cut a bet, or call it on or off",
        description:
          "A raise obeys the rules for placing, and a cut those for taking down. Odds above a lowered base's cap are returned.",
        takesGameToken: true,
        input: {
          params: BetParams,
          body: CrapsFields.extend({
            amount: BetAmount.optional().describe("The new total."),
            call: Call.nullish().describe("Null goes back to the table's default."),
          }).meta({ id: "BetChange" }),
        },
        examples: { "Make it 18": { amount: 18 }, "Call it off": { call: "off" } },
        problems: ["bet-locked", ...PLACING_PROBLEMS],
      }),
      ({ params, body }, context) =>
        games.act(context, params.id, body, (action) => changeBet(action, params.betId, body)),
    );

    api.add(
      games.action({
        method: "DELETE",
        path: "/bets/{betId}",
        id: "removeBet",
        summary: "Take a bet down, with its odds",
        takesGameToken: true,
        input: { params: BetParams, query: CrapsFields },
        problems: ["bet-locked"],
      }),
      ({ params, query }, context) =>
        games.act(context, params.id, query, (action) => changeBet(action, params.betId, { amount: 0 })),
    );

    api.add(
      {
        method: "GET",
        path: `${games.path}/{id}/choices`,
        id: "listChoices",
        tag,
        summary: "List what a seat can bet now",
        takesGameToken: true,
        input: { params: IdParams, query: ActionFields.pick({ playerId: true }) },
        answers: "Each bet that the seat can add, and the account that limits them. No bets once the game has ended.",
        answer: z.object({ data: z.array(Choice), account: Account }).meta({ id: "Choices" }),
        problems: ["forbidden"],
      },
      async ({ params, query }, { caller }) => {
        const { game, account } = await readSeat(api.hall, craps, caller, params.id, query.playerId);
        return { answer: { data: choices(game, account.playerId, account), account: accountView(account) } };
      },
    );

    api.add(
      {
        method: "GET",
        path: "/v1/craps/bet-types",
        id: "listBetTypes",
        tag,
        summary: "List every bet, with what it pays and its house edge",
        token: "optional",
        takesGameToken: true,
        input: { query: z.strictObject(CRAPS_RULE_FIELDS) },
        answers: "The bets of a table with these rules.",
        answer: z.object({ data: z.array(CatalogueRow) }).meta({ id: "Catalogue" }),
      },
      ({ query }) => ({ answer: { data: catalogue(query) } }),
    );

    simulationRoutes(api, tag);
  },
);
