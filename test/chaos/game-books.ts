// The auditor's books of one game, kept from its events. It imports nothing from src/, so it shares no mistake with it.
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const held = (bet) => bet.amount + bet.commission;

/** Adds an event to a running hash. Its text is left out, because that follows a player's present name. */
export function chained(hash, event) {
  return sha256(hash + JSON.stringify({ ...event, text: "" }));
}

function* diceOf(gameId, { draw, sides, serverSeed, clientSeeds }) {
  for (let block = 0; ; block++) {
    const message = [gameId, draw, clientSeeds.join(), block].join(":");
    for (const byte of createHmac("sha256", Buffer.from(serverSeed, "hex")).update(message).digest())
      if (Math.floor(byte / sides) < Math.floor(256 / sides)) yield sides === 10 ? (byte + 1) % 10 : 1 + (byte % sides);
  }
}

const ordersOf = (dice) =>
  dice.length <= 1 ? [dice] : dice.flatMap((die, at) => ordersOf(dice.toSpliced(at, 1)).map((rest) => [die, ...rest]));

/** The lower, the better. */
const badness = ({ goal, target }, number) =>
  ({ highest: -number, lowest: number, closest: Math.abs(number - target) })[goal];

function passLine(total, point, { variant }) {
  if (point !== null) return total === point ? "win" : total === 7 ? "lose" : undefined;
  if (total === 7 || (total === 11 && variant === "classic")) return "win";
  return [2, 3, 12].includes(total) && variant === "classic" ? "lose" : undefined;
}

/** The net of the commonest bets by the rule book, or null for a bet whose settlement is taken on trust. */
function dueOn({ type, amount }, total, line, rules) {
  if (type === "pass") return line && (line === "win" ? amount : -amount);
  if (type === "anySeven") return amount * (total === 7 ? 4 : -1);
  if (type !== "field") return null;
  return amount * ({ 2: rules.field2, 12: rules.field12 }[total] ?? (total >= 5 && total <= 8 ? -1 : 1));
}

export class GameBooks {
  seq = 0;
  hash = "";
  isOver = false;
  /** By player: `{ account, net, points }`. */
  seats = new Map();
  bets = new Map();
  #draws = 0;
  #point = null;
  #commitment;
  #dice;
  #round;
  #isWon = false;
  #isClockMove = false;

  constructor(
    readonly id,
    readonly rules,
    readonly auditor,
  ) {}

  /** `accountId` is the one that a joining player named. */
  take(event, accountId, isClockMove) {
    this.#isClockMove = isClockMove;
    assert.equal(event.seq, ++this.seq, `${this.id} skipped an event`);
    assert(!this.isOver, `${this.id} went on after its end`);
    this.hash = chained(this.hash, event);
    this[event.type]?.(event, accountId);
  }

  /** Compares a game as the server shows it. */
  compare({ version, status, commitment, seats, bets = [], point = null }) {
    const shown = seats.filter(({ playerId }) => playerId !== "computer");
    assert.deepEqual(
      [version, status === "ended", commitment, point, bets.map((bet) => [bet.id, held(bet)])],
      [this.seq, this.isOver, this.#commitment, this.#point, [...this.bets].map(([id, bet]) => [id, held(bet)])],
      `${this.id} differs from its events`,
    );
    assert.deepEqual(
      shown.map(({ playerId, net, points = 0 }) => [playerId, net, points]),
      [...this.seats].map(([playerId, { net, points }]) => [playerId, net, points]),
      `the seats of ${this.id} differ from its events`,
    );
  }

  created({ commitment }) {
    this.#commitment = commitment;
  }

  joined({ playerId }, accountId) {
    const seat = this.seats.get(playerId) ?? { account: this.auditor.oldestAccount(playerId), net: 0, points: 0 };
    if (accountId !== undefined) seat.account = this.auditor.accounts.get(accountId);
    assert.equal(seat.account.playerId, playerId, "a player sat down with another's account");
    this.seats.set(playerId, Object.assign(seat, { hasLeft: false, timeouts: 0 }));
  }

  ended() {
    assert(this.bets.size === 0 && !(this.#round && this.rules.stake > 0), `${this.id} ended with coins on the table`);
    this.isOver = true;
  }

  drawn(event) {
    assert.equal(event.draw, ++this.#draws);
    assert.equal(sha256(Buffer.from(event.serverSeed, "hex")), this.#commitment, `${this.id} changed its seed`);
    this.#commitment = event.nextCommitment;
    this.#dice = diceOf(this.id, event);
  }

  rolled(event) {
    const fair = event.dice.map(() => this.#dice.next().value);
    assert.deepEqual(event.dice, fair, `${this.id} rolled dice that its seed does not give`);
    this.auditor.count("rolls");
    if (!event.byServer) this.#acted(event.playerId);
    else if (event.settlements && this.#isClockMove) this.#shooterTimedOut(event);
    if (event.settlements) this.#settle(event, fair[0] + fair[1]);
    else this.#round.dice = fair;
  }

  betPlaced({ bet }) {
    this.#acted(bet.playerId);
    this.#move(bet.playerId, held(bet) - (this.bets.has(bet.id) ? held(this.bets.get(bet.id)) : 0), 0);
    this.bets.set(bet.id, bet);
  }

  betChanged(event) {
    this.betPlaced(event);
  }

  betRemoved({ bet }) {
    this.#move(bet.playerId, -held(this.bets.get(bet.id)), 0);
    this.bets.delete(bet.id);
  }

  left({ playerId, reason }) {
    const seat = this.seats.get(playerId);
    const allowed = this.rules.stake > 0 ? 1 : 2;
    assert(reason !== "idle" || seat.timeouts >= allowed, `${this.id} sent off a player who was there`);
    seat.hasLeft = true;
    this.auditor.count(`seats left: ${reason}`);
  }

  roundStarted({ goal, target }) {
    assert(!this.#isWon, `${this.id} went on after a seat had the points`);
    const playerIds = [...this.seats].filter(([, seat]) => !seat.hasLeft).map(([id]) => id);
    for (const playerId of playerIds) this.#move(playerId, this.rules.stake, 0);
    this.#round = { goal, target, playerIds, numbers: new Map(), due: playerIds.length + Number(this.rules.computer) };
  }

  arranged({ playerId, number, best, byHand, byServer }) {
    if (byHand) this.#acted(playerId);
    else if (byServer && this.#isClockMove) this.seats.get(playerId).timeouts++;
    const round = this.#round;
    const possible = ordersOf(round.dice).map((order) => Number(order.join("")));
    const [due] = possible.toSorted((a, b) => badness(round, a) - badness(round, b) || a - b);
    assert(best === due && (byHand ? possible.includes(number) : number === due), `${this.id} made a wrong number`);
    // The tied seats are rolling again.
    if (round.numbers.size === round.due) Object.assign(round, { due: this.#leaders().length, numbers: new Map() });
    round.numbers.set(playerId, number);
    if (!byHand) return;
    this.auditor.tally(playerId, "beatThat", { arranged: 1, arrangedBest: Number(number === best) });
  }

  roundEnded({ winners, points: totals }) {
    this.#isWon = totals.some(({ points }) => points === this.rules.points);
    assert.deepEqual(winners, this.#leaders(), `${this.id} named the wrong winners`);
    const { stake, computer } = this.rules;
    const { playerIds } = this.#round;
    const share = Math.floor((stake * (playerIds.length + Number(computer))) / winners.length);
    for (const playerId of playerIds) {
      const points = Number(winners.includes(playerId));
      this.#move(playerId, -stake, points * share - stake);
      this.seats.get(playerId).points += points;
      this.auditor.tally(playerId, "beatThat", { rounds: 1, points });
    }
    this.#round = undefined;
  }

  #acted(playerId) {
    if (playerId !== "computer") this.seats.get(playerId).timeouts = 0;
  }

  #shooterTimedOut({ playerId, nextShooterId }) {
    this.seats.get(playerId).timeouts++;
    // The others may be going bust on this very roll.
    const canTakeDice = ([id, { hasLeft, account }]) =>
      id !== playerId && !hasLeft && account.balance >= this.rules.minBet;
    assert(
      nextShooterId !== playerId || ![...this.seats].some(canTakeDice),
      `${this.id} left the dice with an absent shooter`,
    );
  }

  #leaders() {
    const round = this.#round;
    const least = Math.min(...[...round.numbers.values()].map((number) => badness(round, number)));
    return [...round.numbers.keys()].filter((playerId) => badness(round, round.numbers.get(playerId)) === least);
  }

  #settle({ settlements }, total) {
    const line = passLine(total, this.#point, this.rules);
    for (const bet of this.bets.values()) {
      const due = dueOn(bet, total, line, this.rules);
      const paid = settlements.find(({ betId }) => betId === bet.id)?.net;
      if (due !== null) assert.equal(paid, due, `${this.id} settled ${bet.id} wrongly`);
    }
    this.#point = line ? null : (this.#point ?? total);

    for (const { betId, outcome, net, staysUp } of settlements) {
      const bet = this.bets.get(betId);
      assert(outcome === "win" ? net > 0 : net === (outcome === "push" ? 0 : -held(bet)), `${betId} has a wrong net`);
      this.#move(bet.playerId, staysUp ? 0 : -held(bet), net);
      this.auditor.tally(bet.playerId, "craps", { wagered: bet.amount, net });
      this.auditor.count("bets settled");
      if (!staysUp) this.bets.delete(betId);
    }
  }

  #move(playerId, toTable, net) {
    const seat = this.seats.get(playerId);
    seat.net += net;
    seat.account.inPlay += toTable;
    seat.account.balance += net - toTable;
  }
}
