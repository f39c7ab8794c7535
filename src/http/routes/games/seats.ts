// Joining, leaving and ending games, of any type.
import { z } from "zod";
import { resolvePlayerId } from "../../../hall/core/callers.js";
import { Id } from "../../../hall/core/ids.js";
import { requireReadable } from "../../../hall/games/access.js";
import { readOwnSeats } from "../../../hall/games/own-seats.js";
import { joinGame, playerToUnseat } from "../../../hall/games/seating.js";
import type { GameEvent } from "../../../rules/events.js";
import type { Game, Play } from "../../../rules/game.js";
import { invalid } from "../../../rules/refusal.js";
import { endAsHost, endGame, leaveOrRemove, leaveWithManaged } from "../../../rules/seats.js";
import { Account, accountView } from "../../views/accounts.js";
import { IdParams, InviteCode } from "../../views/fields.js";
import type { GameApi } from "./game-api.js";

const Joining = z.object({
  inviteCode: InviteCode.optional().describe(
    "In any letter case. A private game needs it from those who are not yet at its table.",
  ),
  accountId: Id.optional().describe(
    "One of the player's own accounts, or for you `me`. By default its oldest, or a new one.",
  ),
});

const OwnSeat = z
  .object({ playerId: z.string(), account: Account.nullable().describe("Null if the seat plays without coins.") })
  .meta({ id: "OwnSeat" });
const OwnSeats = z
  .object({ data: z.array(OwnSeat), isHost: z.boolean().describe("Whether you may do what the host may.") })
  .meta({ id: "OwnSeats" });

export function seatRoutes<P extends Play, E extends GameEvent>(games: GameApi<P, E>): void {
  const { api, type, description } = games;
  const { name, tag, actionFields } = description;

  api.add(
    games.action({
      method: "POST",
      path: "/seats",
      id: `join${name}Game`,
      summary: "Take a seat, or come back to one",
      input: { params: IdParams, body: actionFields.extend(Joining.shape).meta({ id: `${name}Joining` }) },
      examples: { "A public game, or your own": {}, "With an invite": { inviteCode: "7KQ2M9XW4B" } },
      problems: ["game-full", "already-seated", "bet-locked", "limit-exceeded"],
    }),
    async ({ params, body }, context) => {
      const join = (): ReturnType<typeof joinGame<P, E>> =>
        joinGame(api.hall, type, games.requestOf(context, params.id, body), body, (action) =>
          description.checkAction?.(action, body),
        );
      return games.show(
        context.caller,
        await (body.inviteCode === undefined ? join() : api.app.rateLimits.withInviteCode(context.request, join)),
      );
    },
  );

  api.add(
    {
      method: "GET",
      path: `${games.path}/{id}/own-seats`,
      id: `listOwn${name}Seats`,
      tag,
      summary: "List the seats that you play for, with their accounts",
      takesGameToken: true,
      input: { params: IdParams },
      answers: "Your seat and those of the players that you manage, in seat order, also after they have left.",
      answer: OwnSeats,
    },
    async ({ params }, { caller }) => {
      const { seats, isHost } = await readOwnSeats(api.hall, type, caller, params.id);
      const data = seats.map(({ playerId, account }) => ({ playerId, account: account ? accountView(account) : null }));
      return { answer: { data, isHost } };
    },
  );

  api.add(
    games.action({
      method: "DELETE",
      path: "/seats/{playerId}",
      id: `leave${name}Game`,
      summary: "Leave, or as the host remove a player",
      description:
        "What the seat has riding stays in play, and any winnings go to its account. A guest is removed together with the players that it manages. None of them can come back, and the game gets a new inviteCode and watchKey.",
      takesGameToken: true,
      input: {
        params: IdParams.extend({ playerId: Id.meta({ description: "A player's id, or `me`.", example: "me" }) }),
        query: actionFields.extend({
          withManager: z.boolean().optional().describe("Also removes the player's manager, and all of its players."),
          withManaged: z.boolean().optional().describe("For `me`: the players that you manage leave with you."),
        }),
      },
    }),
    ({ params, query }, context) => {
      const playerId = playerToUnseat(context.caller, params.playerId, query.withManaged);
      if (resolvePlayerId(context.caller, query.playerId ?? playerId) !== playerId)
        throw invalid("/playerId", "The path already says whose seat it is. Leave playerId out of the query.");
      return games.act(context, params.id, query, (action) =>
        query.withManaged === true
          ? leaveWithManaged(action, playerId)
          : leaveOrRemove(action, playerId, query.withManager),
      );
    },
  );

  api.add(
    games.action({
      method: "POST",
      path: "/end",
      id: `end${name}Game`,
      summary: "End the game, as its host",
      description:
        "The operator can end a public game. The server first plays out whatever has coins on it. An unfinished round with no stake is dropped.",
      input: { params: IdParams, body: actionFields },
      examples: { End: {} },
    }),
    async ({ params, body }, context) => {
      const { caller } = context;
      if (caller.kind !== "operator") return games.act(context, params.id, body, endAsHost);
      // It can read only public games, and so can end only those.
      const admit = (game: Game<P>): void => requireReadable(caller, game);
      return games.show(
        caller,
        await games.decide(context, params.id, body, (action) => endGame(action, "quit"), admit),
      );
    },
  );
}
