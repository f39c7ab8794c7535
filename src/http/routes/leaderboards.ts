import { z } from "zod";
import { Id } from "../../hall/core/ids.js";
import type { Page, Paging } from "../../hall/core/pagination.js";
import {
  type BoardQuery,
  findBoard,
  isManaged,
  pageOfStandings,
  type Standing,
  withStandings,
} from "../../hall/scores/leaderboards.js";
import { Scope } from "../../hall/scores/seasons.js";
import { COINS, statName } from "../../hall/scores/stats.js";
import { Ordinal } from "../../rules/counts.js";
import type { GameType } from "../../rules/game-type.js";
import type { Api, RequestContext, Result, SENT } from "../operations/api.js";
import { sendCsvSnapshot } from "../operations/csv.js";
import { GroupFilter, pageOf, PAGING } from "../views/fields.js";
import { statsSchema } from "../views/stats.js";
import type { HostedGame } from "./games/game-api.js";

const ANSWERS = "Highest first. With `Accept: text/csv`, the whole list.";

const CoinQuery = z.strictObject({
  scope: z.literal("managed").default("managed"),
  group: GroupFilter.optional().describe("Only this group of your players, from rank 1."),
  playerId: Id.optional().describe(
    "Only this player's row, with its true rank. It takes `me`. A managed player is only on `managed` boards.",
  ),
  ...PAGING,
});

const GameQuery = CoinQuery.extend({
  scope: Scope.optional().describe(
    "`all` ranks those who have played and have no manager. `managed` ranks all of yours. By default `all`, unless `group` or `season` says otherwise.",
  ),
  season: Id.optional().describe("Ranks those who played in this season, by what they scored in it."),
});

/** A game's board, or without one the coin board. */
async function answerBoard(
  { hall }: Api,
  type: GameType | undefined,
  query: BoardQuery & Paging,
  context: RequestContext,
): Promise<Result<Page<Standing>> | typeof SENT> {
  const { caller } = context;
  const board = await findBoard(hall, caller, type ? statName(type, type.stats.score) : COINS, query);
  if (!context.wantsText) return { answer: await pageOfStandings(hall, board, query) };
  const managedColumns = isManaged(board) ? ["externalId", "group", ...(type?.stats.names ?? [])] : [];
  const columns = ["rank", "playerId", "name", "score", ...managedColumns];
  return sendCsvSnapshot(context, `${type?.id ?? COINS}-leaderboard`, columns, (use) =>
    withStandings(hall, caller, board, (read) =>
      use(async (paging) => {
        const page = await read(paging);
        return { ...page, data: page.data.map((row) => ({ ...row, ...(type && row.stats?.[type.stats.key]) })) };
      }),
    ),
  );
}

export function leaderboardRoutes(api: Api, games: readonly HostedGame[]): void {
  const { hall } = api;
  const StandingView = z
    .object({
      rank: Ordinal.describe("Ties share a rank."),
      playerId: z.string(),
      name: z.string(),
      score: z.int().describe("Points; coins won less coins lost; or on the coin board, coins owned."),
      externalId: z.string().nullish(),
      group: z.string().nullish(),
      stats: statsSchema(hall.types).optional(),
    })
    .meta({ id: "Standing", description: "externalId, group and stats come with the managed scope." });
  const StandingPage = pageOf(StandingView, "StandingPage");

  for (const { type, name, tag } of games) {
    api.add(
      {
        method: "GET",
        path: `/v1/leaderboards/${type.id}`,
        id: `get${name}Leaderboard`,
        tag,
        summary: `Rank players by their ${type.stats.score}, for life or in a season`,
        input: { query: GameQuery },
        answers: ANSWERS,
        answer: StandingPage,
        offers: "text/csv",
        problems: ["not-found"],
      },
      ({ query }, context) => answerBoard(api, type, query, context),
    );
  }

  api.add(
    {
      method: "GET",
      path: "/v1/leaderboards/coins",
      id: "getCoinLeaderboard",
      tag: "Accounts",
      summary: "Rank your players by their coins",
      description: "A player's `score` is the `balance` and `inPlay` of all its accounts together.",
      input: { query: CoinQuery },
      answers: ANSWERS,
      answer: StandingPage,
      offers: "text/csv",
    },
    ({ query }, context) => answerBoard(api, undefined, query, context),
  );
}
