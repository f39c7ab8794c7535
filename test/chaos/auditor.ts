// Keeps its own books from what the server answered, and holds the server to them.
import assert from "node:assert/strict";
import { OPERATOR_KEY } from "../support/http.js";
import { chained, GameBooks } from "./game-books.js";

/** All that the clock's move can lead to. */
const CLOCK_EVENTS = ["drawn", "rolled", "arranged", "roundEnded", "left", "betRemoved", "ended"];

export class Auditor {
  players = new Map();
  accounts = new Map();
  /** `{ path, host, view, books }` and, until the books take them, the events that were `answered`. */
  openGames = new Map();
  #endedGames = [];

  constructor(
    readonly server,
    readonly count,
  ) {}

  /** `token` is the player's own, or its manager's. */
  playerAdded({ id, managerId }, token) {
    const stats = { beatThat: { rounds: 0, points: 0, arranged: 0, arrangedBest: 0 }, craps: { wagered: 0, net: 0 } };
    this.players.set(id, { id, managerId, token, stats, accounts: [], isDeleted: false });
  }

  accountOpened(id, playerId, balance) {
    const account = { id, playerId, balance, inPlay: 0, adjustments: 0 };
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
    for (const [name, amount] of Object.entries(amounts)) this.players.get(playerId).stats[game][name] += amount;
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
      const ledger = { ...account, balance: 0, inPlay: 0, adjustments: 0 };
      for await (const entry of this.#list(`/v1/accounts/${account.id}/entries?`)) {
        ledger.balance += entry.balanceChange;
        ledger.inPlay += entry.inPlayChange;
        ledger.adjustments += Number(entry.kind === "adjustment");
      }
      assert.deepEqual(ledger, account);
    }
    for (const { id, token, stats, isDeleted } of this.players.values())
      if (!isDeleted) assert.deepEqual([id, (await this.#read(`/v1/players/${id}`, token)).stats], [id, stats]);

    const games = [...this.#endedGames, ...this.openGames.values()];
    for (const { path, host, books } of games) {
      books.compare(await this.#read(path, host.token));
      let hash = "";
      for await (const event of this.#list(`${path}/events?`, host.token)) hash = chained(hash, event);
      assert.equal(hash, books.hash, `${books.id} now tells another history`);
    }
    return { accounts: ids.length, games: games.length, events: games.reduce((sum, { books }) => sum + books.seq, 0) };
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
