import { z } from "zod";
import { pageOfStandings, withStandings } from "../../hall/scores/leaderboards.js";
import { Ordinal } from "../../rules/counts.js";
import type { Api } from "../operations/api.js";
import { sendCsvSnapshot } from "../operations/csv.js";
import { GroupFilter, pageOf, PAGING } from "../views/fields.js";
import { statsSchema } from "../views/stats.js";
import type { HostedGame } from "./games/game-api.js";

const query = z.strictObject({
  scope: z
    .enum(["all", "managed"])
    .default("all")
    .describe("`all` ranks those who have played and have no manager. `managed` ranks all of yours."),
  group: GroupFilter.optional(),
  ...PAGING,
});

export function leaderboardRoutes(api: Api, games: readonly HostedGame[]): void {
  const { hall } = api;
  const Standing = z
    .object({
      rank: Ordinal.describe("Ties share a rank."),
      playerId: z.string(),
      name: z.string(),
      score: z.int().describe("Points, or coins won less coins lost."),
      externalId: z.string().nullish(),
      group: z.string().nullish(),
      stats: statsSchema(hall.types).optional(),
    })
    .meta({ id: "Standing", description: "externalId, group and stats come with the managed scope." });
  const StandingPage = pageOf(Standing, "StandingPage");

  for (const { type, name, tag } of games) {
    api.add(
      {
        method: "GET",
        path: `/v1/leaderboards/${type.id}`,
        id: `get${name}Leaderboard`,
        tag,
        summary: `Rank players by their lifetime ${type.stats.score}`,
        input: { query },
        answers: "Highest first. With `Accept: text/csv`, the whole list.",
        answer: StandingPage,
        offers: "text/csv",
      },
      async ({ query: wanted }, context) => {
        if (!context.wantsText) return { answer: await pageOfStandings(hall, type, context.caller, wanted) };
        const columns = [
          "rank",
          "playerId",
          "name",
          "score",
          ...(wanted.scope === "managed" ? ["externalId", "group", ...type.stats.names] : []),
        ];
        return sendCsvSnapshot(context, `${type.id}-leaderboard`, columns, (use) =>
          withStandings(hall, type, context.caller, wanted, (read) =>
            use(async (paging) => {
              const page = await read(paging);
              return { ...page, data: page.data.map((row) => ({ ...row, ...row.stats?.[type.stats.key] })) };
            }),
          ),
        );
      },
    );
  }
}
