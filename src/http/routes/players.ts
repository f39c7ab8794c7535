import { z } from "zod";
import { logFieldsFor } from "../../hall/core/errors.js";
import { Id } from "../../hall/core/ids.js";
import { deletePlayerAndHandOver } from "../../hall/games/succession.js";
import { resolvePlayerId } from "../../hall/players/households.js";
import {
  addManagedPlayer,
  changePlayer,
  listPlayers,
  type Player as PlayerRecord,
  readPlayer,
  signUp,
} from "../../hall/players/players.js";
import { addToken, revokeTokens } from "../../hall/players/tokens.js";
import { invalid } from "../../rules/refusal.js";
import { timeOf } from "../../rules/time.js";
import type { Api } from "../operations/api.js";
import { ExternalId, GroupFilter, Name, pageOf, PAGING, Time } from "../views/fields.js";
import { statsSchema } from "../views/stats.js";

const tag = "Players";
const params = z.object({ id: Id.meta({ description: "A player's id, or `me`.", example: "me" }) });
const Token = z.string().describe("Shown only now. Send it as `Authorization: Bearer <token>`.");

const NewPlayer = z
  .strictObject({
    name: Name,
    managed: z
      .boolean()
      .optional()
      .describe("True adds a player that you act for. It must be stated when a player's token is sent."),
    externalId: ExternalId.nullish().describe("Your own id for a managed player, unique among yours."),
    group: Name.nullish().describe("A managed player's class, team or channel."),
  })
  .superRefine((player, context) => {
    for (const field of player.managed === true ? [] : (["externalId", "group"] as const)) {
      if (player[field] != null)
        context.addIssue({ code: "custom", path: [field], message: "Only for a managed player: add managed: true" });
    }
  })
  .meta({ id: "NewPlayer" });

function playerView(player: PlayerRecord): PlayerRecord & { createdAt: string } {
  return { ...player, createdAt: timeOf(player.createdMs) };
}

export function playerRoutes(api: Api): void {
  const { hall, app } = api;
  const Player = z
    .object({
      id: z.string(),
      name: z.string(),
      managerId: z.string().nullable(),
      externalId: z.string().nullable(),
      group: z.string().nullable(),
      createdAt: Time,
      stats: statsSchema(hall.types),
    })
    .meta({ id: "Player" });

  api.add(
    {
      method: "POST",
      path: "/v1/players",
      id: "createPlayer",
      tag,
      summary: "Sign up, or add a player that you manage",
      description:
        "A sign-up answers with a token, and ignores any Idempotency-Key. A managed player gets no token: its manager acts for it. Adding one heeds the key, so only that can get `idempotency-key-reused`.",
      token: "optional",
      input: { body: NewPlayer },
      examples: {
        "Sign up": { name: "Ana", managed: false },
        "Add a managed player": { name: "Ben", managed: true, externalId: "pupil-17", group: "Red table" },
      },
      status: 201,
      answers: "The player, with its token after a sign-up.",
      answer: Player.extend({ token: Token.optional() }).meta({ id: "CreatedPlayer" }),
      problems: ["signup-closed", "external-id-taken", "limit-exceeded"],
    },
    async ({ body }, context) => {
      const { caller } = context;
      if (caller.kind === "player" && body.managed === undefined) {
        throw invalid(
          "/managed",
          "With a player's token, managed is required: true adds a player that you manage, and false signs up an independent one.",
        );
      }
      if (body.managed !== true && caller.kind !== "operator") await app.rateLimits.signUps(context.request);
      const { answer, replayed } =
        body.managed === true
          ? await addManagedPlayer(hall, context, body)
          : { answer: await signUp(hall, caller, body.name), replayed: false };
      return { answer: playerView(answer), replayed, location: `/v1/players/${answer.id}` };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/players",
      id: "listPlayers",
      tag,
      summary: "List the players that you manage",
      input: { query: z.strictObject({ externalId: ExternalId.optional(), group: GroupFilter.optional(), ...PAGING }) },
      answers: "Oldest first.",
      answer: pageOf(Player, "PlayerPage"),
    },
    async ({ query }, { caller }) => {
      const page = await listPlayers(hall, caller, query);
      return { answer: { ...page, data: page.data.map(playerView) } };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/players/{id}",
      id: "getPlayer",
      tag,
      summary: "Read a player and its lifetime stats",
      input: { params },
      answers: "The player.",
      answer: Player,
    },
    async ({ params: { id } }, { caller }) => ({ answer: playerView(await readPlayer(hall, caller, id)) }),
  );

  api.add(
    {
      method: "PATCH",
      path: "/v1/players/{id}",
      id: "updatePlayer",
      tag,
      summary: "Change a player's name or group",
      input: {
        params,
        body: z
          .strictObject({
            name: Name.optional(),
            group: Name.nullish().describe("A managed player's group is for its manager to change."),
          })
          .meta({ id: "PlayerChange" }),
      },
      examples: { Rename: { name: "Ana Maria" } },
      answers: "The player.",
      answer: Player,
    },
    async ({ params: { id }, body }, context) => {
      const { answer, replayed } = await changePlayer(hall, context, id, body);
      return { answer: playerView(answer), replayed };
    },
  );

  api.add(
    {
      method: "DELETE",
      path: "/v1/players/{id}",
      id: "deletePlayer",
      tag,
      summary: "Erase a player, and the players that it manages",
      description:
        "Names, externalIds and tokens are erased everywhere. Games and ledgers stay, and show “Deleted player”. An open game that it hosts passes to the longest-seated player, or ends if nobody is seated.",
      input: { params },
      status: 204,
      answers: "Erased.",
      answer: z.null(),
      problems: ["player-seated"],
    },
    ({ params: { id } }, context) =>
      deletePlayerAndHandOver(hall, context, id, (error) =>
        context.request.log.error(
          { requestId: context.request.id, ...logFieldsFor(error) },
          "a game is left without a host",
        ),
      ),
  );

  api.add(
    {
      method: "POST",
      path: "/v1/players/{id}/tokens",
      id: "createToken",
      tag,
      summary: "Make another token for a player",
      description: "For the player, its manager or the operator.",
      idempotent: false,
      input: {
        params,
        body: z
          .strictObject({ gameId: Id.optional().describe("Limits the token to reading and playing this game.") })
          .meta({ id: "NewToken" }),
      },
      examples: { "For another device": {} },
      status: 201,
      answers: "The token.",
      answer: z.object({ token: Token }).meta({ id: "Token" }),
      problems: ["limit-exceeded"],
    },
    async ({ params: { id }, body }, { caller }) => ({
      answer: { token: await addToken(hall, caller, id, body.gameId) },
      location: `/v1/players/${resolvePlayerId(caller, id)}`,
    }),
  );

  api.add(
    {
      method: "DELETE",
      path: "/v1/players/{id}/tokens",
      id: "revokeTokens",
      tag,
      summary: "Revoke all of a player's tokens but the one in use",
      input: { params },
      status: 204,
      answers: "Revoked.",
      answer: z.null(),
    },
    ({ params: { id } }, context) => revokeTokens(hall, context, id),
  );
}
