import type { Db } from "../core/database.js";
import {
  type AccountRow,
  type ActionRow,
  type EntryRow,
  type GameRow,
  type GameStateRow,
  idsIn,
  type NameRow,
  type StatChange,
  type StoredAnswerRow,
} from "../core/rows.js";
import { insertEntries, selectAccounts, updateAccounts } from "../queries/accounts.js";
import { insertActions, selectGames, updateGames } from "../queries/games.js";
import { lockPlayers, selectNames } from "../queries/players.js";
import { addToStats } from "../queries/stats.js";
import { insertStoredAnswers, selectStoredAnswers } from "../queries/stored-answers.js";

/** What a piece of work will touch, so that its batch can lock and load it all in a few statements. */
export interface Needs {
  /** A player with no manager. Its lock covers whatever is added to, or erased from, it and those it manages. */
  householdId?: string | undefined;
  gameId?: string | undefined;
  accountId?: string | undefined;
  storedAnswerId?: string | undefined;
}

/** Rows by id, each loaded at most once in a batch. */
class Loaded<Row extends { id: string }> {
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

  /** For after a write that changed rows behind its back. */
  async reload(): Promise<void> {
    for (const row of await this.select([...this.rows.keys()])) this.put(row);
  }

  get(id: string): Row | undefined {
    return this.rows.get(id);
  }

  put(row: Row): void {
    this.rows.set(row.id, row);
  }
}

class Unwritten {
  readonly games = new Map<string, GameRow>();
  readonly accounts = new Map<string, AccountRow>();
  readonly stats = new Map<string, StatChange>();
  readonly actions: ActionRow[] = [];
  readonly entries: EntryRow[] = [];
  readonly storedAnswers: StoredAnswerRow[] = [];
}

/** One transaction, shared by all the work that was waiting. Each piece sees what those before it saved. */
export class Batch {
  readonly games: Loaded<GameStateRow>;
  readonly accounts: Loaded<AccountRow>;
  readonly names: Loaded<NameRow>;
  readonly storedAnswers: Loaded<StoredAnswerRow>;
  /** Games and households whose change other servers must hear of. */
  readonly announced = new Set<string>();
  /** How often anything was saved. It shows whether work that failed had already changed something. */
  saves = 0;
  private unwritten = new Unwritten();

  constructor(private readonly db: Db) {
    this.games = new Loaded((ids) => selectGames(db, ids, true));
    this.accounts = new Loaded((ids) => selectAccounts(db, ids, true));
    this.names = new Loaded((ids) => selectNames(db, ids));
    this.storedAnswers = new Loaded((ids) => selectStoredAnswers(db, ids));
  }

  /** Locks in one order everywhere: households, games, accounts. What is only read comes after the locks. */
  async prepare(needs: Needs[]): Promise<void> {
    await lockPlayers(
      this.db,
      needs.flatMap(({ householdId }) => householdId ?? []),
    );
    const gameIds = needs.flatMap(({ gameId }) => gameId ?? []);
    await this.games.load(gameIds);
    const games = gameIds.flatMap((id) => this.games.get(id) ?? []);
    await this.accounts.load([
      ...needs.map(({ accountId }) => accountId),
      ...games.flatMap((game) => idsIn(game.accountIds)),
    ]);
    await this.names.load(games.flatMap((game) => idsIn(game.playerIds)));
    await this.storedAnswers.load(needs.map(({ storedAnswerId }) => storedAnswerId));
  }

  /** The transaction, for an ordinary query. */
  async forReading(): Promise<Db> {
    await this.flush();
    return this.db;
  }

  /** The transaction, for an ordinary write. Every check comes before it. */
  forWriting(): Promise<Db> {
    this.saves++;
    return this.forReading();
  }

  saveGame(game: GameRow, action: ActionRow): void {
    this.saves++;
    this.games.put(game);
    this.unwritten.games.set(game.id, game);
    this.unwritten.actions.push(action);
    this.announced.add(game.id);
  }

  saveAccount(account: AccountRow, entry: EntryRow): void {
    this.saves++;
    this.accounts.put(account);
    this.unwritten.accounts.set(account.id, account);
    this.unwritten.entries.push(entry);
  }

  saveStat(change: StatChange): void {
    this.saves++;
    const key = `${change.playerId} ${change.name}`;
    const earlier = this.unwritten.stats.get(key);
    if (earlier) earlier.amount += change.amount;
    else this.unwritten.stats.set(key, change);
  }

  saveAnswer(answer: StoredAnswerRow): void {
    this.saves++;
    this.storedAnswers.put(answer);
    this.unwritten.storedAnswers.push(answer);
  }

  async flush(): Promise<void> {
    const { db, unwritten } = this;
    this.unwritten = new Unwritten();
    await updateGames(db, [...unwritten.games.values()]);
    await updateAccounts(db, [...unwritten.accounts.values()]);
    await insertActions(db, unwritten.actions);
    await insertEntries(db, unwritten.entries);
    await addToStats(db, [...unwritten.stats.values()]);
    await insertStoredAnswers(db, unwritten.storedAnswers);
  }
}
