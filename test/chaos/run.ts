// One run: waves of moves sent at once, each retried with its key until its outcome is known, and then audited.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { auditOf } from "../support/servers/audit.js";
import { freshSqliteUrl } from "../support/servers/database.js";
import { Auditor } from "./auditor.js";
import { Crowd } from "./crowd.js";
import { randomFor, seedServer } from "./random.js";
import { Server } from "./server.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const REMEMBERED_MOVES = 400;
const MAX_TRIES = 20;

/** A stored answer keeps the names of its time, except that of a player who has been deleted since. */
function requireSameAnswer(move, first, again) {
  const isErased = again.text.includes("Deleted player");
  const compared = ({ status, text }) => [status, isErased ? text.replaceAll(/"(?:name|text)":"[^"]*"/gu, "") : text];
  assert.deepEqual(compared(again), compared(first), `a repeat of ${move.method} ${move.path} got another answer`);
}

class Run {
  counts = {};
  count = (what, more = 1) => (this.counts[what] = (this.counts[what] ?? 0) + more);
  transcript = createHash("sha256");
  sent = 0;
  waves = 0;
  #nextRestart = 15;
  #remembered = [];

  constructor(seed, wrap) {
    seedServer(seed);
    this.random = randomFor(seed, "run");
    this.server = wrap(new Server(freshSqliteUrl(), randomFor(seed, "commits"), this.count));
    this.auditor = new Auditor(this.server, this.count);
    this.crowd = new Crowd(randomFor(seed, "crowd"), this.auditor);
  }

  async wave() {
    const { random, server, auditor } = this;
    const hasChores = this.#moveClock();
    if (++this.waves === this.#nextRestart) server.health = "dying";
    await this.#play(this.crowd.moves(random.int(1, 80)), hasChores);
    await auditor.catchUp(Number(hasChores));
    const account = random.pick([...auditor.accounts.values()]);
    if (account) await auditor.checkAccount(account);
    if (random.oneIn(3)) await this.#repeatAnOldMove();
    const seasonMove = random.oneIn(4) ? undefined : this.crowd.seasonMove();
    if (seasonMove) await this.#play([seasonMove], false);
  }

  async #play(moves, hasChores) {
    const { random, server } = this;
    for (const move of moves)
      Object.assign(move, { key: move.isUnkept ? undefined : `key-${this.sent}`, order: this.sent++, tries: [] });
    // An impatient client sends its request again before the first is answered.
    const twice = moves.filter((move) => move.key && random.oneIn(12));
    await Promise.all([this.#send([...moves, ...twice]), hasChores && server.doChores()]);
    if (server.health !== "shaky") await this.#restart();
    for (let unknown; (unknown = moves.filter((move) => move.isUnknown)).length > 0;) {
      assert(unknown[0].tries.length < MAX_TRIES, "the server does not recover");
      this.count("retries after a 503", unknown.length);
      await this.#send(unknown);
    }

    for (const move of moves) this.#conclude(move);
  }

  /** Says whether the chores are to run. */
  #moveClock() {
    const { random, server } = this;
    const jumps = random.oneIn(6);
    server.nowMs += jumps ? random.pick([6000, 6000, 130_000, 130_000, -20_000, DAY_MS / 2]) : random.int(0, 1500);
    if (jumps) this.count("clock jumps");
    return jumps || random.oneIn(10);
  }

  async #restart() {
    await this.server.stop();
    await this.server.start();
    this.count("restarts");
    this.#nextRestart += this.random.int(20, 40) + Math.min(500, Math.floor(this.waves / 4));
  }

  async #send(moves) {
    const answers = await Promise.all(moves.map((move) => this.server.send(move)));
    for (const [index, answer] of answers.entries()) {
      const { method, path, tries } = moves[index];
      assert.notEqual(answer.status, 500, `${method} ${path} failed: ${this.server.errors.join("")}`);
      this.transcript.update(JSON.stringify(answer));
      tries.push(answer);
    }
    // Of two that were sent together, the one that failed may be the one that was stored.
    for (const move of moves) move.isUnknown = false;
    for (const [index, { status }] of answers.entries()) moves[index].isUnknown ||= status === 503;
  }

  #conclude(move) {
    const { name, tries } = move;
    const accepted = tries.filter(({ status }) => status < 300);
    const [answer] = accepted;
    assert(!move.hasLogin || tries.every(({ status }) => status !== 401), "a token expired early");
    if (!answer) {
      this.count(`refused: ${JSON.parse(tries.at(-1).text).code}`);
      return;
    }
    assert(!move.isIllegal, `the server let a player ${name}: ${answer.text}`);
    const fresh = accepted.filter(({ replayed }) => !replayed).length;
    const wasLost = tries.some(({ status }) => status === 503);
    assert(fresh === 1 || (fresh === 0 && wasLost), `${name} was done ${fresh} times for the key ${move.key}`);
    for (const again of accepted.slice(1)) requireSameAnswer(move, answer, again);

    this.count(`done: ${name}`);
    this.count("answers replayed", accepted.length - fresh);
    move.onAnswer?.(answer.text && JSON.parse(answer.text));
    if (move.key && !move.hasLogin)
      this.#remembered[move.order % REMEMBERED_MOVES] = { move, answer, atMs: this.server.nowMs };
  }

  async #repeatAnOldMove() {
    const { random, server } = this;
    const old = this.#remembered[random.int(0, REMEMBERED_MOVES - 1)];
    // The margin covers a clock that passed the key's last hour and then jumped back.
    if (!old || server.nowMs - old.atMs > DAY_MS * 0.9) return;
    const { move } = old;
    const isReused = move.body?.note !== undefined;
    const again = await server.send(isReused ? { ...move, body: { amount: 1, note: "Another" } } : move);
    if (again.status === 503) return;
    this.count("late repeats");
    if (isReused) assert.equal(JSON.parse(again.text).code, "idempotency-key-reused");
    else {
      assert(again.replayed, `${move.name} was not remembered for the key ${move.key}: ${again.text}`);
      requireSameAnswer(move, old.answer, again);
    }
  }
}

/** Plays at least `actions` moves. `wrap` may put something between the run and its server. */
export async function runChaos(seed, actions, { wrap = (server) => server, onWave = () => {} } = {}) {
  const run = new Run(seed, wrap);
  await run.server.start();
  try {
    while (run.sent < actions) {
      await run.wave();
      onWave(run);
    }
    const books = await run.auditor.closeBooks();
    const audit = await auditOf(run.server.url);
    assert.deepEqual(audit.faults, []);
    assert.deepEqual({ accounts: audit.accounts, games: audit.games, events: audit.events }, books);
    assert.equal(audit.rolls, run.counts.rolls);
    return { actions: run.sent, ...books, ...run.counts, transcript: run.transcript.digest("hex") };
  } catch (error) {
    const again = `CHAOS_SEED=${seed} CHAOS_ACTIONS=${actions} npm test -- test/chaos`;
    throw new Error(`Seed ${seed} failed in wave ${run.waves}: ${error.message}\nTo repeat it: ${again}`, {
      cause: error,
    });
  } finally {
    await run.server.stop();
  }
}
