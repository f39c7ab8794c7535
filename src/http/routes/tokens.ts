import { z } from "zod";
import { Id } from "../../hall/core/ids.js";
import {
  addToken,
  type NewToken,
  pageOfTokens,
  readToken,
  revokeToken,
  revokeTokens,
} from "../../hall/players/tokens.js";
import { timeOf } from "../../rules/time.js";
import type { Api } from "../operations/api.js";
import { Name, pageOf, PAGING, PlayerParams, Secret, Time } from "../views/fields.js";

const tag = "Tokens";
const TEN_YEARS_SECONDS = 10 * 365 * 24 * 60 * 60;

const TokenParams = PlayerParams.extend({
  tokenId: Id.meta({ description: "A token's id, or `current` for the one in use.", example: "current" }),
});

const TokenInfo = z
  .object({
    id: z.string(),
    name: z.string().nullable(),
    gameId: z.string().nullable().describe("The one game that it can read and play. Null for a player's own token."),
    gameType: z.string().nullable(),
    createdAt: Time,
    expiresAt: Time.nullable().describe("Null for never."),
  })
  .meta({ id: "TokenInfo" });

const TokenRequest = z
  .strictObject({
    gameId: Id.optional().describe("Limits the token to reading and playing this game."),
    name: Name.nullish().describe("What it is for, such as a device."),
    expiresIn: z
      .int()
      .min(1)
      .max(TEN_YEARS_SECONDS)
      .optional()
      .describe("In seconds. By default never, but no later than the token that makes it."),
  })
  .meta({ id: "NewToken" });

function tokenView({ id, name, gameId, gameType, createdMs, expiresMs }: NewToken["row"]): z.infer<typeof TokenInfo> {
  return {
    id,
    name,
    gameId,
    gameType,
    createdAt: timeOf(createdMs),
    expiresAt: expiresMs === null ? null : timeOf(expiresMs),
  };
}

export function tokenRoutes(api: Api): void {
  const { hall } = api;

  api.add(
    {
      method: "POST",
      path: "/v1/players/{id}/tokens",
      id: "createToken",
      tag,
      summary: "Make another token for a player",
      description: "For the player, its manager or the operator.",
      idempotent: false,
      input: { params: PlayerParams, body: TokenRequest },
      examples: { "For another device": { name: "Phone" }, "For a day": { expiresIn: 86_400 } },
      status: 201,
      answers: "The token.",
      answer: z.object({ token: Secret, ...TokenInfo.shape }).meta({ id: "Token" }),
      problems: ["limit-exceeded"],
    },
    async ({ params, body }, { caller }) => {
      const { token, row } = await addToken(hall, caller, params.id, body);
      return { answer: { token, ...tokenView(row) }, location: `/v1/players/${row.playerId}/tokens/${row.id}` };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/players/{id}/tokens",
      id: "listTokens",
      tag,
      summary: "List a player's tokens",
      input: { params: PlayerParams, query: z.strictObject(PAGING) },
      answers: "Oldest first, without their secrets, and without those that have expired.",
      answer: pageOf(TokenInfo, "TokenPage"),
    },
    async ({ params, query }, { caller }) => {
      const page = await pageOfTokens(hall, caller, params.id, query);
      return { answer: { ...page, data: page.data.map(tokenView) } };
    },
  );

  api.add(
    {
      method: "DELETE",
      path: "/v1/players/{id}/tokens",
      id: "revokeTokens",
      tag,
      summary: "Revoke all of a player's tokens but the one in use",
      input: { params: PlayerParams },
      status: 204,
      answers: "Revoked.",
      answer: z.null(),
    },
    ({ params }, context) => revokeTokens(hall, context, params.id),
  );

  api.add(
    {
      method: "GET",
      path: "/v1/players/{id}/tokens/{tokenId}",
      id: "getToken",
      tag,
      summary: "Read a token",
      description: "A game token can read only itself, which is how it finds its game.",
      takesGameToken: true,
      input: { params: TokenParams },
      answers: "The token, without its secret.",
      answer: TokenInfo,
      problems: ["forbidden"],
    },
    async ({ params }, { caller }) => ({ answer: tokenView(await readToken(hall, caller, params)) }),
  );

  api.add(
    {
      method: "DELETE",
      path: "/v1/players/{id}/tokens/{tokenId}",
      id: "revokeToken",
      tag,
      summary: "Revoke a token, or log out",
      description:
        "`current` logs out. A player who revokes its last token needs its manager or the operator to make another.",
      takesGameToken: true,
      input: { params: TokenParams },
      status: 204,
      answers: "Revoked.",
      answer: z.null(),
      problems: ["forbidden"],
    },
    ({ params }, context) => revokeToken(hall, context, params),
  );
}
