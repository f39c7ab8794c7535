// Players in stored answers. Names and externalIds stay in a player's row alone, where erasing finds them.
import { z } from "zod";
import type { PlayerRow } from "../../store/core/rows.js";
import { findPlayer, findPlayers } from "../../store/queries/players.js";
import { notFound } from "../core/callers.js";
import type { Hall } from "../core/hall.js";
import type { ReplayCodec } from "../core/writes.js";
import { playerStats, type PlayerStats } from "../scores/stats.js";
import { readAnswer, writeDocument } from "../stored/documents.js";
import { nameAt } from "./names.js";

export type Player = PlayerRow & { stats: PlayerStats };

const StoredPlayer = z.object({
  id: z.string(),
  nameRevision: z.int(),
  group: z.string().nullable(),
  stats: z.record(z.string(), z.record(z.string(), z.int())),
});
type StoredPlayer = z.infer<typeof StoredPlayer>;
const StoredRoster = z.object({ players: z.array(StoredPlayer) });

async function asAnswered(hall: Hall, then: StoredPlayer, now: PlayerRow | undefined): Promise<Player> {
  if (!now) throw notFound("player");
  return {
    ...now,
    name: await nameAt(hall.store.reader, now, then.nameRevision),
    group: now.deleted ? null : then.group,
    // A game or a stat may have been added since.
    stats: playerStats(hall, (type, stat) => then.stats[type.stats.key]?.[stat]),
  };
}

export const PLAYER_CODEC: ReplayCodec<Player> = {
  encode: (player) => writeDocument(StoredPlayer.parse(player)),
  async decode(json, hall) {
    const then = readAnswer("player", StoredPlayer, json);
    return asAnswered(hall, then, await findPlayer(hall.store.reader, then.id));
  },
};

export const ROSTER_CODEC: ReplayCodec<Player[]> = {
  encode: (players) => writeDocument(StoredRoster.parse({ players })),
  async decode(json, hall) {
    const { players } = readAnswer("roster", StoredRoster, json);
    const rows = await findPlayers(
      hall.store.reader,
      players.map(({ id }) => id),
    );
    const now = new Map(rows.map((row) => [row.id, row]));
    return Promise.all(players.map((then) => asAnswered(hall, then, now.get(then.id))));
  },
};
