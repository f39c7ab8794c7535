// Starting, finding and reading games, of any type.
import { z } from "zod";
import { logFieldsFor } from "../../../hall/core/errors.js";
import { Id } from "../../../hall/core/ids.js";
import { pageOfGames } from "../../../hall/games/lists.js";
import { readGame } from "../../../hall/games/reading.js";
import { createGame } from "../../../hall/games/seating.js";
import { MAX_SIDES } from "../../../rules/dice.js";
import type { GameEvent } from "../../../rules/events.js";
import { GameStatus, MAX_LOADED_DICE, type Play, Visibility } from "../../../rules/game.js";
import { compiledOnUse } from "../../operations/validation.js";
import {
  ExternalId,
  GroupFilter,
  IdParams,
  Name,
  pageOf,
  PAGING,
  TurnSeconds,
  WatchQuery,
} from "../../views/fields.js";
import type { GameApi } from "./game-api.js";

const NewSeat = z
  .strictObject({
    playerId: Id.optional().describe("You, which is the default, or a player that you manage."),
    accountId: Id.optional().describe(
      "One of that player's accounts, or for you `me`. By default its oldest, or a new one.",
    ),
    name: Name.optional().describe("Adds a new managed player. It stands alone."),
  })
  .refine(({ name, playerId, accountId }) => name === undefined || (playerId ?? accountId) === undefined, {
    path: ["name"],
    error: "A name adds a new player, so it cannot come with a playerId or an accountId",
  })
  .meta({ id: "NewSeat" });

export function gameRoutes<P extends Play, E extends GameEvent>(games: GameApi<P, E>): void {
  const { api, type, path, description } = games;
  const { hall } = api;
  const { name, tag } = description;

  const gameSchema = compiledOnUse(games.game);

  const NewGame = z
    .strictObject({
      players: z
        .array(NewSeat)
        .max(type.maxSeats)
        .default([{}])
        .describe("In seat order. By default you alone; with [] you host without a seat."),
      rules: description.rules.optional(),
      name: Name.nullable().default(null),
      externalId: ExternalId.nullable().default(null).describe("Your own id for it, unique among your open games."),
      visibility: Visibility.default("private"),
      maxSeats: z
        .int()
        .min(1)
        .max(type.maxSeats)
        .default(type.maxSeats)
        .describe("Seats for players: the computer needs none."),
      turnSeconds: TurnSeconds.nullable()
        .default(null)
        .describe("How long the server waits for an idle player. Unset, it becomes 120 when a stranger joins."),
      loadedDice: z
        .array(z.int().min(0).max(MAX_SIDES))
        .max(MAX_LOADED_DICE)
        .optional()
        .describe("Faces to roll first, for tests. Only a ten-sided die has a 0. It needs ALLOW_LOADED_DICE=true."),
    })
    .meta({ id: `New${name}Game` });

  api.add(
    {
      method: "POST",
      path,
      id: `create${name}Game`,
      tag,
      summary: `Start a game of ${type.title}`,
      input: { body: NewGame },
      examples: description.createExamples,
      status: 201,
      answers: "The game, with you as its host.",
      answer: games.game,
      problems: [
        "loaded-dice-disabled",
        "not-found",
        "game-full",
        "already-seated",
        "external-id-taken",
        "limit-exceeded",
      ],
    },
    async ({ body }, context) => {
      const { answer, replayed } = await createGame(hall, type, context, {
        ...body,
        rules: body.rules ?? description.rules.parse({}),
      });
      return { answer: games.view(context.caller, answer), replayed, location: `${path}/${answer.game.id}` };
    },
  );

  api.add(
    {
      method: "GET",
      path,
      id: `list${name}Games`,
      tag,
      summary: "List your games, or the lobby",
      description:
        "The games that you host or sit in. `visibility=public` is the lobby: the open public games in which a player has acted in the last hour. It needs no token.",
      token: "optional",
      input: {
        query: z.strictObject({
          status: GameStatus.optional(),
          playerId: Id.optional().describe("Only the games that this player sits in: you, or one that you manage."),
          scope: z
            .literal("managed")
            .optional()
            .describe("The games that your players host or sit in, in place of yours."),
          group: GroupFilter.optional().describe("The same, for one group of your players."),
          externalId: ExternalId.optional(),
          visibility: Visibility.optional(),
          ...PAGING,
        }),
      },
      answers: "Newest first.",
      answer: pageOf(games.game, `${name}GamePage`),
      problems: ["not-found"],
    },
    async ({ query }, { caller, request }) => ({
      answer: await pageOfGames(hall, type, caller, query, {
        // Checked one by one, so that a game which its schema refuses cannot fail the whole page.
        show: (named) => gameSchema().parse(games.view(caller, named)),
        skipped: (id, error) =>
          request.log.error(
            { requestId: request.id, id, ...logFieldsFor(error) },
            "a damaged game is left out of a list",
          ),
      }),
    }),
  );

  api.add(
    {
      method: "GET",
      path: `${path}/{id}`,
      id: `get${name}Game`,
      tag,
      summary: "Read a game",
      token: "optional",
      takesGameToken: true,
      input: { params: IdParams, query: WatchQuery },
      answers: "The game.",
      answer: games.game,
    },
    async ({ params, query }, { caller }) => ({
      answer: games.view(caller, await readGame(hall, type, { caller, ...query }, params.id)),
    }),
  );
}
