import { z } from "zod";
import {
  endSeason,
  EVERY_GROUP,
  pageOfSeasons,
  readSeason,
  Scope,
  scopeOf,
  type Season as SeasonRecord,
  startSeason,
} from "../../hall/scores/seasons.js";
import { timeOf } from "../../rules/time.js";
import type { Api } from "../operations/api.js";
import { GroupFilter, IdParams, Name, pageOf, PAGING, Time } from "../views/fields.js";

const tag = "Seasons";

const Season = z
  .object({
    id: z.string(),
    name: z.string(),
    scope: Scope.describe(
      "`managed` covers your players. `all` is the operator's, and covers the public leaderboards.",
    ),
    group: z.string().nullable(),
    startedAt: Time,
    endedAt: Time.nullable(),
  })
  .meta({ id: "Season" });

const NewSeason = z
  .strictObject({ name: Name, group: Name.nullish().describe("By default it covers all of your players.") })
  .meta({ id: "NewSeason" });

function seasonView(season: SeasonRecord): z.infer<typeof Season> {
  const { id, name, group, startedMs, endedMs } = season;
  return {
    id,
    name,
    scope: scopeOf(season),
    group: group === EVERY_GROUP ? null : group,
    startedAt: timeOf(startedMs),
    endedAt: endedMs === null ? null : timeOf(endedMs),
  };
}

export function seasonRoutes(api: Api): void {
  const { hall } = api;

  api.add(
    {
      method: "POST",
      path: "/v1/seasons",
      id: "startSeason",
      tag,
      summary: "Start a season",
      description:
        "It covers the players that you manage, or for the operator those on the public leaderboards. It ends your last season for the same `group`. Read its scores with `?season=` on a leaderboard.",
      input: { body: NewSeason },
      examples: {
        "For all your players": { name: "Week 1" },
        "For one group": { name: "Lesson 1", group: "Red table" },
      },
      status: 201,
      answers: "The season.",
      answer: Season,
      problems: ["limit-exceeded"],
    },
    async ({ body }, context) => {
      const { answer, replayed } = await startSeason(hall, context, body);
      return { answer: seasonView(answer), replayed, location: `/v1/seasons/${answer.id}` };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/seasons",
      id: "listSeasons",
      tag,
      summary: "List your seasons, and the operator's",
      input: {
        query: z.strictObject({
          scope: Scope.optional().describe("`managed` lists only yours, and `all` only the operator's."),
          group: GroupFilter.optional().describe("Only your seasons for this group."),
          ...PAGING,
        }),
      },
      answers: "Newest first.",
      answer: pageOf(Season, "SeasonPage"),
    },
    async ({ query }, { caller }) => {
      const page = await pageOfSeasons(hall, caller, query);
      return { answer: { ...page, data: page.data.map(seasonView) } };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/seasons/{id}",
      id: "getSeason",
      tag,
      summary: "Read a season",
      input: { params: IdParams },
      answers: "The season.",
      answer: Season,
    },
    async ({ params }, { caller }) => ({ answer: seasonView(await readSeason(hall, caller, params.id)) }),
  );

  api.add(
    {
      method: "POST",
      path: "/v1/seasons/{id}/end",
      id: "endSeason",
      tag,
      summary: "End a season",
      description: "Its scores stay readable. Ending it again changes nothing.",
      input: { params: IdParams },
      answers: "The season.",
      answer: Season,
    },
    async ({ params }, context) => {
      const { answer, replayed } = await endSeason(hall, context, params.id);
      return { answer: seasonView(answer), replayed };
    },
  );
}
