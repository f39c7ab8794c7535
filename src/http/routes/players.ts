import { z } from "zod";
import { logFieldsFor } from "../../hall/core/errors.js";
import { deletePlayerAndHandOver } from "../../hall/games/succession.js";
import {
  addManagedPlayer,
  changePlayer,
  importPlayers,
  pageOfPlayers,
  readPlayer,
  signUp,
} from "../../hall/players/players.js";
import type { Player as PlayerRecord } from "../../hall/players/replays.js";
import { invalid } from "../../rules/refusal.js";
import { timeOf } from "../../rules/time.js";
import type { Api } from "../operations/api.js";
import { ExternalId, GroupFilter, Name, pageOf, PAGING, PlayerParams, Secret, Time } from "../views/fields.js";
import { statsSchema } from "../views/stats.js";

const tag = "Players";
const params = PlayerParams;

const MAX_IMPORTED = 500;
/** Room for that many, with every field at its longest in any script. */
const MAX_IMPORT_BYTES = 1_048_576;

const MANAGED_FIELDS = {
  externalId: ExternalId.nullish().describe("Your own id for a managed player, unique among yours."),
  group: Name.nullish().describe("A managed player's class, team or channel."),
};

const ImportedPlayer = z.strictObject({ name: Name, ...MANAGED_FIELDS }).meta({ id: "ImportedPlayer" });

/** zod checks every item before it counts them, and a body of this size can hold 300,000. */
function oneTooMany(players: unknown): unknown {
  return Array.isArray(players) ? players.slice(0, MAX_IMPORTED + 1) : players;
}

const Roster = z
  .strictObject({ players: z.preprocess(oneTooMany, z.array(ImportedPlayer).max(MAX_IMPORTED)) })
  .superRefine(({ players }, context) => {
    const seen = new Set<string>();
    for (const [index, { externalId }] of players.entries()) {
      if (externalId == null) continue;
      const path = ["players", index, "externalId"];
      if (seen.has(externalId)) context.addIssue({ code: "custom", path, message: "An earlier player has the same" });
      seen.add(externalId);
    }
  })
  .meta({ id: "PlayerImport" });

const NewPlayer = z
  .strictObject({
    name: Name,
    managed: z
      .boolean()
      .optional()
      .describe("True adds a player that you act for. It must be stated when a player's token is sent."),
    ...MANAGED_FIELDS,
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
      answer: Player.extend({ token: Secret.optional() }).meta({ id: "CreatedPlayer" }),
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
      method: "POST",
      path: "/v1/players/imports",
      id: "importPlayers",
      tag,
      summary: "Add or update many managed players",
      description:
        "All or none. A known `externalId` updates that player's name, and its group if one is sent. Players that are not listed stay.",
      input: { body: Roster },
      maxBodyBytes: MAX_IMPORT_BYTES,
      examples: {
        "A class": {
          players: [
            { name: "Dev", externalId: "pupil-18", group: "Red table" },
            { name: "Eli", externalId: "pupil-19", group: "Blue table" },
          ],
        },
      },
      answers: "The players, in the order sent.",
      answer: z.object({ data: z.array(Player) }).meta({ id: "ImportedPlayers" }),
      problems: ["limit-exceeded"],
    },
    async ({ body }, context) => {
      const { answer, replayed } = await importPlayers(hall, context, body.players);
      return { answer: { data: answer.map(playerView) }, replayed };
    },
  );

  api.add(
    {
      method: "GET",
      path: "/v1/players",
      id: "listPlayers",
      tag,
      summary: "List the players that you manage",
      description: "The operator gets every player.",
      input: { query: z.strictObject({ externalId: ExternalId.optional(), group: GroupFilter.optional(), ...PAGING }) },
      answers: "Oldest first.",
      answer: pageOf(Player, "PlayerPage"),
    },
    async ({ query }, { caller }) => {
      const page = await pageOfPlayers(hall, caller, query);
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
        "For the player, its manager or the operator. Names, externalIds and tokens are erased everywhere. Games and ledgers stay, and show “Deleted player”. An open game that it hosts passes to the longest-seated player, or ends if nobody is seated.",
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
}
