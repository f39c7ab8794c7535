// Keeps its own books from what the server answered, and holds the server to them.
import assert from "node:assert/strict";
import { OPERATOR_KEY } from "../support/calls/http.js";
import { chained, GameBooks } from "./game-books.js";

/** All that the clock's move can lead to. */
const CLOCK_EVENTS = ["drawn", "rolled", "arranged", "roundEnded", "left", "betRemoved", "ended"];

const noStats = () => ({
  beatThat: { rounds: 0, points: 0, arranged: 0, arrangedBest: 0 },
  craps: { wagered: 0, net: 0 },
});

export class Auditor {
  players = new Map();
  accounts = new Map();
  /** `{ path, host, view, books }` and, until the books take them, the events that were `answered`. */
  openGames = new Map();
  seasons = [];
  /** The latest expiring token of each household, by its lasting one. */
  logins = new Map();
  #endedGames = [];

  constructor(
    readonly server,
    readonly count,
  ) {}

  /** `token` is the player's own, or its manager's. */
  playerAdded({ id, managerId }, token) {
    this.players.set(id, { id, managerId, group: null, token, stats: noStats(), accounts: [], isDeleted: false });
  }

  loggedIn(lastingToken, { token, expiresAt }, expiresIn) {
    const expiresMs = this.server.nowMs + expiresIn * 1000;
    assert.equal(Date.parse(expiresAt), expiresMs);
    this.logins.set(lastingToken, { token, expiresMs });
  }

  /** `managerId` is null for the operator's. */
  seasonStarted({ id, group }, managerId, token) {
    for (const season of this.seasons)
      if (season.managerId === managerId && season.group === group) season.isOpen = false;
    this.seasons.push({ id, group, managerId, token, isOpen: true, stats: new Map(), scorers: new Set() });
  }

  transferred(from, to, amount) {
    from.balance -= amount;
    to.balance += amount;
    from.transfers++;
    to.transfers++;
  }

  accountOpened(id, playerId, balance) {
    const account = { id, playerId, balance, inPlay: 0, adjustments: 0, transfers: 0 };
    this.accounts.set(id, account);
    this.players.get(playerId).accounts.push(account);
  }

  adjusted(account, amount) {
    account.balance += amount;
    account.adjustments++;
  }

  oldestAccount(playerId) {
    return this.players.get(playerId).accounts.reduce((oldest, each) => (each.id < oldest.id ? each : oldest));
  }

  tally(playerId, game, amounts) {
    const { stats, managerId, group } = this.players.get(playerId);
    const counted = [stats];
    for (const season of this.seasons) {
      if (!season.isOpen || season.managerId !== managerId || (season.group ?? group) !== group) continue;
      counted.push(season.stats.get(playerId) ?? noStats());
      season.stats.set(playerId, counted.at(-1));
      if ("points" in amounts || "net" in amounts) season.scorers.add(`${game} ${playerId}`);
      this.count("results in seasons");
    }
    for (const each of counted) for (const [name, amount] of Object.entries(amounts)) each[game][name] += amount;
  }

  gameStarted(view, host, seats) {
    const path = `/v1/${view.type}/games/${view.id}`;
    const books = new GameBooks(view.id, view.rules, this);
    this.openGames.set(view.id, { path, host, view, books, answered: new Map(), firstSeats: seats });
  }

  acted({ game: view, events, account }, accountId?) {
    const game = this.openGames.get(view.id);
    assert(game, `${view.id} took an action after its end`);
    assert(account === null || (account.balance >= 0 && account.inPlay >= 0), "an account is below zero");
    for (const event of events) {
      assert(event.seq > game.books.seq && !game.answered.has(event.seq), `${view.id} gave seq ${event.seq} twice`);
      game.answered.set(event.seq, { event, accountId });
    }
    if (view.version > game.view.version) game.view = view;
  }

  /** Once a wave is answered. Without chores, every event must have come in an answer. */
  async catchUp(choresRun) {
    for (const game of this.openGames.values()) {
      const { books, answered, firstSeats } = game;
      const unanswered = new Map();
      if (choresRun > 0 || firstSeats) {
        game.view = await this.#read(game.path, game.host.token);
        for await (const event of this.#list(`${game.path}/events?after=${books.seq}&`, game.host.token))
          if (!answered.has(event.seq)) unanswered.set(event.seq, event);
      }
      if (unanswered.size > 0 && !firstSeats) this.#requireClockMoves(game, [...unanswered.values()], choresRun);

      while (books.seq < game.view.version) {
        const seq = books.seq + 1;
        const { event, accountId } = answered.get(seq) ?? { event: unanswered.get(seq) };
        assert(event, `${books.id} has seq ${seq}, which no answer accounts for`);
        books.take(event, firstSeats?.[seq - 2]?.accountId ?? accountId, !answered.has(seq));
        answered.delete(seq);
      }
      assert.equal(answered.size, 0, `${books.id} lost events that it had answered with`);
      books.compare(game.view);
      game.firstSeats = undefined;
      if (!books.isOver) continue;
      this.openGames.delete(books.id);
      this.#endedGames.push({ path: game.path, host: game.host, books });
    }
  }

  async checkAccount({ id, balance, inPlay }) {
    const shown = await this.#read(`/v1/accounts/${id}`);
    assert.deepEqual([shown.balance, shown.inPlay], [balance, inPlay], `${id} differs from the books`);
  }

  /** Reads everything back. */
  async closeBooks() {
    const ids = [];
    for await (const { id } of this.#list("/v1/accounts?")) ids.push(id);
    assert.deepEqual(new Set(ids), new Set(this.accounts.keys()), "an account was lost, or opened twice");
    for (const account of this.accounts.values()) {
      await this.checkAccount(account);
      const ledger = { ...account, balance: 0, inPlay: 0, adjustments: 0, transfers: 0 };
      for await (const entry of this.#list(`/v1/accounts/${account.id}/entries?`)) {
        ledger.balance += entry.balanceChange;
        ledger.inPlay += entry.inPlayChange;
        ledger.adjustments += Number(entry.kind === "adjustment");
        ledger.transfers += Number(entry.kind === "transfer");
      }
      assert.deepEqual(ledger, account);
    }
    for (const { id, token, stats, isDeleted } of this.players.values())
      if (!isDeleted) assert.deepEqual([id, (await this.#read(`/v1/players/${id}`, token)).stats], [id, stats]);
    for (const season of this.seasons) await this.#checkSeason(season);
    await this.#checkCoinBoards();

    const games = [...this.#endedGames, ...this.openGames.values()];
    for (const { path, host, books } of games) {
      books.compare(await this.#read(path, host.token));
      let hash = "";
      for await (const event of this.#list(`${path}/events?`, host.token)) hash = chained(hash, event);
      assert.equal(hash, books.hash, `${books.id} now tells another history`);
    }
    return { accounts: ids.length, games: games.length, events: games.reduce((sum, { books }) => sum + books.seq, 0) };
  }

  async #checkSeason({ id, token, isOpen, stats, scorers }) {
    assert.equal(
      (await this.#read(`/v1/seasons/${id}`, token)).endedAt === null,
      isOpen,
      `${id} is open or ended wrongly`,
    );
    for (const [path, game, score] of [
      ["beat-that", "beatThat", "points"],
      ["craps", "craps", "net"],
    ]) {
      const shown = new Map();
      for await (const row of this.#list(`/v1/leaderboards/${path}?season=${id}&`, token)) {
        shown.set(row.playerId, row.score);
        if (row.stats) assert.deepEqual(row.stats, stats.get(row.playerId));
      }
      const due = [...stats].filter(
        ([playerId]) => scorers.has(`${game} ${playerId}`) && !this.players.get(playerId).isDeleted,
      );
      assert.deepEqual(
        shown,
        new Map(due.map(([playerId, counts]) => [playerId, counts[game][score]])),
        `${id} differs from the books`,
      );
    }
  }

  async #checkCoinBoards() {
    const players = [...this.players.values()].filter(({ isDeleted }) => !isDeleted);
    const shown = new Map();
    for (const { token } of players.filter(({ managerId }) => managerId === null))
      for await (const { playerId, score } of this.#list("/v1/leaderboards/coins?", token)) shown.set(playerId, score);
    const coinsOf = ({ id, accounts }) => [
      id,
      accounts.reduce((sum, { balance, inPlay }) => sum + balance + inPlay, 0),
    ];
    assert.deepEqual(shown, new Map(players.filter(({ managerId }) => managerId !== null).map(coinsOf)));
  }

  #requireClockMoves({ view }, events, choresRun) {
    const isClock =
      view.turnSeconds !== null &&
      events.every(({ type }) => CLOCK_EVENTS.includes(type)) &&
      events.every(({ type, playerId, byServer }) => type !== "rolled" || playerId === "computer" || byServer) &&
      events.filter(({ type }) => type === "drawn").length <= choresRun;
    assert(isClock, `${view.id} has events that no answer and no clock accounts for: ${JSON.stringify(events)}`);
    this.count("moves by the clock");
  }

  async #read(path, token = OPERATOR_KEY) {
    const { status, text } = await this.server.send({ method: "GET", path, token });
    assert.equal(status, 200, `${path}: ${text}`);
    return JSON.parse(text);
  }

  async *#list(start, token?) {
    let cursor = null;
    do {
      const page = await this.#read(`${start}limit=500${cursor === null ? "" : `&cursor=${cursor}`}`, token);
      yield* page.data;
      cursor = page.nextCursor;
    } while (cursor !== null);
  }
}
