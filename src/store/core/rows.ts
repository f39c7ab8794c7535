// Rows as the rest of the program sees them: Prisma's models, with safe integers in place of BigInt.
import type * as models from "../generated/sqlite/client.js";

type Plain<Model> = {
  [Column in keyof Model]: bigint extends Model[Column] ? Exclude<Model[Column], bigint> | number : Model[Column];
};

export type PlayerRow = Plain<models.Player>;
export type AccountRow = Plain<models.Account>;
export type EntryRow = Plain<models.Entry>;
export type GameRow = Plain<models.Game>;
export type MemberRow = models.Member;
export type ActionRow = Plain<models.Action>;
/** Its JSON is unpacked only if it is needed. */
export type StoredAnswerRow = Pick<Plain<models.StoredAnswer>, "id" | "fingerprint" | "expiresMs"> & {
  json: () => string;
};
export type TokenRow = Plain<models.Token>;
export type SeasonRow = Plain<models.Season>;
export type LobbySpotRow = Plain<models.LobbySpot>;

/** What an action reads of a game and of its players. */
export type GameStateRow = Pick<GameRow, "id" | "type" | "playerIds" | "accountIds" | "state">;
export type NameRow = Pick<PlayerRow, "id" | "name" | "nameRevision" | "deleted">;
/** The ids of the open seasons that cover it are joined by spaces. */
export type ActivePlayerRow = NameRow & Pick<PlayerRow, "managerId"> & { seasonIds: string };

/** An open game, and who hosts it. */
export type HostedGameRow = Pick<MemberRow, "gameId" | "type"> & { hostId: string };

/** The `seasonId` of a stat that counts all seasons, and the time between them. */
export const LIFETIME = "";
/** The `board` of the players who have no manager, and of the operator's seasons. */
export const PUBLIC_BOARD = "";

export interface StatChange {
  playerId: string;
  seasonId: string;
  name: string;
  amount: number;
  isScore: boolean;
}

/** Keyset pagination: up to `take` rows after a key. */
export interface PageWindow<Key> {
  after: Key | undefined;
  take: number;
}

export function playerRow(player: models.Player): PlayerRow {
  return { ...player, createdMs: Number(player.createdMs) };
}

export function timeOrNull(stored: bigint | null): number | null {
  return stored === null ? null : Number(stored);
}

export function tokenRow(token: models.Token): TokenRow {
  return { ...token, createdMs: Number(token.createdMs), expiresMs: timeOrNull(token.expiresMs) };
}

export function seasonRow(season: models.Season): SeasonRow {
  return { ...season, startedMs: Number(season.startedMs), endedMs: timeOrNull(season.endedMs) };
}

/** SQLite lets another program store text in any column. This throws on it. */
function whole(stored: bigint | string): number {
  return Number(BigInt(stored));
}

export function accountRow({ id, playerId, balance, inPlay, version, createdMs }: models.Account): AccountRow {
  return {
    id,
    playerId,
    balance: whole(balance),
    inPlay: whole(inPlay),
    version: whole(version),
    createdMs: Number(createdMs),
  };
}

export function entryRow(entry: models.Entry): EntryRow {
  return {
    ...entry,
    seq: Number(entry.seq),
    atMs: Number(entry.atMs),
    balanceChange: Number(entry.balanceChange),
    inPlayChange: Number(entry.inPlayChange),
    balance: Number(entry.balance),
    inPlay: Number(entry.inPlay),
  };
}

export function idsIn(column: string): string[] {
  return column === "" ? [] : column.split(" ");
}
