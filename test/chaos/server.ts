// The real app on a real SQLite file, with a clock that only the run moves and commits that fail when the seed says so.
// Requests are injected and the chores are called by the run, because sockets and timers would not repeat their order.
import { pino } from "pino";
import { expect } from "vitest";
import { createHall } from "../../src/app/hall.js";
import { createServer } from "../../src/app/server.js";
import { parseSettings } from "../../src/app/settings.js";
import { playOverdueTurns } from "../../src/hall/games/clock.js";
import { pruneExpired } from "../../src/hall/upkeep/background-jobs.js";
import { httpApp } from "../../src/http/app.js";
import { GAMES } from "../../src/http/games.js";
import { Unavailable } from "../../src/store/core/failures.js";
import { openDatabase } from "../../src/store/store.js";
import { OPERATOR_KEY } from "../support/calls/http.js";

export class Server {
  nowMs = Date.UTC(2030, 0, 1);
  errors = [];
  /** "dying" stores one more commit but answers for none, as a process that is killed does. */
  health = "well";
  #hall;
  #app;

  constructor(
    readonly url,
    readonly random,
    readonly count,
  ) {}

  async start() {
    const settings = parseSettings({ OPERATOR_KEY });
    this.health = "well";
    this.#hall = createHall(this.#unreliable(await openDatabase(this.url)), settings, {
      now: () => this.nowMs,
      stopwatch: () => 0,
    });
    const logger = pino({ level: "error" }, { write: (line) => (this.errors = [...this.errors.slice(-4), line]) });
    this.#app = createServer(settings, logger);
    const http = { corsOrigins: "*", trustProxy: false, requestsPerMinute: 0, maxStreams: 0 };
    await this.#app.register(httpApp, { hall: this.#hall, games: GAMES, ...http });
    // The first query loads code from disk, which takes an unrepeatable time.
    await this.send({ method: "GET", path: "/v1/accounts", token: OPERATOR_KEY });
    await this.#hall.store.queue.submit({}, () => Promise.resolve());
    this.health = "shaky";
  }

  async stop() {
    await this.#app.close();
    await this.#hall.store.close();
  }

  async send({ method, path, token, key, body }) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(key && { "idempotency-key": key }) };
    const answer = await this.#app.inject({ method, url: path, headers, payload: body });
    return { status: answer.statusCode, text: answer.body, replayed: "idempotent-replayed" in answer.headers };
  }

  async doChores() {
    for (const chore of await Promise.allSettled([
      playOverdueTurns(this.#hall, (error) => expect.unreachable(error)),
      pruneExpired(this.#hall),
    ]))
      if (chore.status === "rejected" && !(chore.reason instanceof Unavailable)) throw chore.reason;
  }

  #fail(how) {
    this.count(`commits ${how}`);
    throw new Unavailable(`A commit was ${how}`);
  }

  #isUnlucky() {
    return this.health === "shaky" && this.random.oneIn(20);
  }

  #unreliable(database) {
    return {
      ...database,
      transact: async (work) => {
        if (this.health === "dead" || this.#isUnlucky()) this.#fail("refused at the start");
        await database.transact(async (db) => {
          await work(db);
          if (this.#isUnlucky()) this.#fail("rolled back at the end");
        });
        if (this.health === "dying") this.health = "dead";
        if (this.health === "dead" || this.#isUnlucky()) this.#fail("stored but reported lost");
        this.count("commits made");
      },
      announce: (db, notices) => {
        if (notices.length < 2 || !this.#isUnlucky()) return database.announce(db, notices);
        // Any other error makes the queue run the batch again, one job at a time.
        this.count("commits split up");
        throw new Error("A batch broke");
      },
    };
  }
}
