import { allFinished } from "../core/all-finished.js";
import type { Db } from "../core/database.js";
import type { Notice } from "../core/notices.js";
import {
  type AccountRow,
  type ActionRow,
  type ActivePlayerRow,
  type EntryRow,
  type GameRow,
  type GameStateRow,
  idsIn,
  type LobbySpotRow,
  type MemberRow,
  type StatChange,
  type StoredAnswerRow,
} from "../core/rows.js";
import { insertEntries, selectAccounts, updateAccounts } from "../queries/accounts.js";
import { insertActions, insertGames, selectGames, updateGames } from "../queries/games.js";
import { insertMembers, resetListings, saveLobbySpots } from "../queries/listings.js";
import { lockPlayers, selectActivePlayers } from "../queries/players.js";
import { addToStats } from "../queries/stats.js";
import { insertStoredAnswers, selectStoredAnswers } from "../queries/stored-answers.js";

/** What a piece of work will touch, so that its batch can lock and load it all in a few statements. */
export interface Needs {
  /** The household to lock, for work that adds or erases its players, tokens, accounts or games. */
  householdId?: string | undefined;
  gameId?: string | undefined;
  /** Their owners are loaded with them. */
  accountIds?: string[];
  storedAnswerId?: string | undefined;
}

/** Rows by id, each loaded at most once in a batch. */
class RowCache<Row extends { id: string }> {
  private readonly rows = new Map<string, Row | undefined>();

  constructor(private readonly select: (ids: string[]) => Promise<Row[]>) {}

  async load(ids: readonly (string | undefined)[]): Promise<void> {
    const missing: string[] = [];
    for (const id of ids) {
      if (id === undefined || this.rows.has(id)) continue;
      missing.push(id);
      this.rows.set(id, undefined);
    }
    if (missing.length > 0) for (const row of await this.select(missing)) this.put(row);
  }

  /** For after a write that bypassed this cache. */
  async reload(ids = [...this.rows.keys()]): Promise<void> {
    for (const row of await this.select(ids.filter((id) => this.rows.has(id)))) this.put(row);
  }

  get(id: string): Row | undefined {
    return this.rows.get(id);
  }

  put(row: Row): void {
    this.rows.set(row.id, row);
  }
}

interface Listing {
  game: GameRow;
  members: MemberRow[];
}

class PendingWrites {
  readonly newGames = new Map<string, GameRow>();
  readonly games = new Map<string, GameRow>();
  readonly listings = new Map<string, Listing>();
  readonly lobbySpots = new Map<string, LobbySpotRow>();
  readonly accounts = new Map<string, AccountRow>();
  readonly stats = new Map<string, StatChange>();
  readonly actions: ActionRow[] = [];
  readonly entries: EntryRow[] = [];
  readonly storedAnswers: StoredAnswerRow[] = [];
}

async function writeAll(db: Db, pending: PendingWrites): Promise<void> {
  await insertGames(db, [...pending.newGames.values()]);
  await updateGames(db, [...pending.games.values()]);
  await insertMembers(
    db,
    [...pending.listings.values()].flatMap(({ members }) => members),
  );
  await saveLobbySpots(db, [...pending.lobbySpots.values()]);
  await updateAccounts(db, [...pending.accounts.values()]);
  await insertActions(db, pending.actions);
  await insertEntries(db, pending.entries);
  await addToStats(db, [...pending.stats.values()]);
  await insertStoredAnswers(db, pending.storedAnswers);
}

/** One transaction, shared by all the work that was waiting. Each piece sees what those before it saved. */
export class Batch {
  readonly games: RowCache<GameStateRow>;
  readonly accounts: RowCache<AccountRow>;
  readonly players: RowCache<ActivePlayerRow>;
  readonly storedAnswers: RowCache<StoredAnswerRow>;
  readonly notices: Notice[] = [];
  /** How often anything was saved. It shows whether work that failed had already changed something. */
  saves = 0;
  private pending = new PendingWrites();

  constructor(private readonly db: Db) {
    this.games = new RowCache((ids) => selectGames(db, ids, true));
    this.accounts = new RowCache((ids) => selectAccounts(db, ids, true));
    this.players = new RowCache((ids) => selectActivePlayers(db, ids));
    this.storedAnswers = new RowCache((ids) => selectStoredAnswers(db, ids));
  }

  /** Locks in one order everywhere: households, games, accounts. What is only read comes after the locks. */
  async prepare(needs: Needs[]): Promise<void> {
    const householdIds = needs.map(({ householdId }) => householdId).filter((id) => id !== undefined);
    await lockPlayers(this.db, householdIds);
    await this.games.load(needs.map(({ gameId }) => gameId));
    // In a loop, because V8's flatMap is several times slower.
    const neededIds: string[] = [];
    const accountIds: string[] = [];
    const playerIds: string[] = [];
    for (const need of needs) {
      if (need.accountIds) neededIds.push(...need.accountIds);
      const game = need.gameId === undefined ? undefined : this.games.get(need.gameId);
      if (!game) continue;
      accountIds.push(...idsIn(game.accountIds));
      playerIds.push(...idsIn(game.playerIds));
    }
    // They run in this order, in one round trip.
    await allFinished(
      this.accounts.load([...neededIds, ...accountIds]),
      this.players.load(playerIds),
      this.storedAnswers.load(needs.map(({ storedAnswerId }) => storedAnswerId)),
    );
    // The owners of the games' accounts came with their games.
    await this.players.load(neededIds.map((id) => this.accounts.get(id)?.playerId));
  }

  /** The transaction, for an ordinary query. */
  async forReading(): Promise<Db> {
    await this.flush();
    return this.db;
  }

  /** The transaction, for an ordinary write. Refuse before calling it: a later refusal rolls the whole batch back. */
  forWriting(): Promise<Db> {
    this.saves++;
    return this.forReading();
  }

  saveGame(game: GameRow, action: ActionRow): void {
    this.saves++;
    const { newGames, games } = this.pending;
    (newGames.has(game.id) || !this.games.get(game.id) ? newGames : games).set(game.id, game);
    this.games.put(game);
    this.pending.actions.push(action);
  }

  /** Saves the columns and rows by which a game is found. They change far less often than its state. */
  saveListing(game: GameRow, members: MemberRow[]): void {
    this.saves++;
    this.pending.listings.set(game.id, { game, members });
  }

  saveLobbySpot(spot: LobbySpotRow): void {
    this.saves++;
    this.pending.lobbySpots.set(spot.gameId, spot);
  }

  saveAccount(account: AccountRow, entry: EntryRow): void {
    this.saves++;
    this.accounts.put(account);
    this.pending.accounts.set(account.id, account);
    this.pending.entries.push(entry);
  }

  saveStat(change: StatChange): void {
    this.saves++;
    const key = `${change.playerId} ${change.seasonId} ${change.name}`;
    const earlier = this.pending.stats.get(key);
    if (earlier) earlier.amount += change.amount;
    else this.pending.stats.set(key, change);
  }

  saveAnswer(answer: StoredAnswerRow): void {
    this.saves++;
    this.storedAnswers.put(answer);
    this.pending.storedAnswers.push(answer);
  }

  async flush(): Promise<void> {
    const { db, pending } = this;
    this.pending = new PendingWrites();
    const listings = [...pending.listings.values()];
    await resetListings(
      db,
      listings.flatMap(({ game }) => (pending.newGames.has(game.id) ? [] : game)),
    );
    await db.direct.together((direct) => writeAll({ ...db, direct }, pending));
  }
}
