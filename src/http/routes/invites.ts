import { z } from "zod";
import { readInvite } from "../../hall/games/reading.js";
import { GameStatus } from "../../rules/game.js";
import type { Api } from "../operations/api.js";
import { InviteCode, TurnSeconds } from "../views/fields.js";
import type { HostedGame } from "./games/game-api.js";

export function inviteRoutes(api: Api, games: readonly HostedGame[]): void {
  const [first, ...others] = games.map(({ type, name, view }) =>
    z
      .object({
        type: z.literal(type.id),
        gameId: z.string(),
        name: z.string().nullable(),
        status: GameStatus,
        rules: view.shape.rules,
        turnSeconds: TurnSeconds.nullable(),
        loaded: z.boolean(),
      })
      .meta({ id: `${name}Invite` }),
  );

  if (!first) return;
  const Invite: z.ZodType<object, object> = z.discriminatedUnion("type", [first, ...others]).meta({ id: "Invite" });

  api.add(
    {
      method: "GET",
      path: "/v1/invites/{code}",
      id: "getInvite",
      tag: "Invites",
      summary: "See what a code invites you to",
      input: { params: z.object({ code: InviteCode.describe("In any letter case.") }) },
      answers: "What you need to decide whether to join.",
      answer: Invite,
    },
    async ({ params }, { request }) => {
      const {
        type,
        id: gameId,
        name,
        status,
        play,
        turnSeconds,
        loaded,
      } = await api.app.rateLimits.withInviteCode(request, () => readInvite(api.hall, params.code));
      return { answer: { type, gameId, name, status, rules: play.rules, turnSeconds, loaded } };
    },
  );
}
