import type { Purse } from "./coins.js";
import { faceRange, facesOf, type Hmac } from "./dice.js";
import type { GameEvent, SharedEvent } from "./events.js";
import type { GameType } from "./game-type.js";
import {
  actsFor,
  actsForHost,
  type Game,
  type GameState,
  type NameOf,
  type Play,
  type Seat,
  seatOf,
  type Secrets,
} from "./game.js";
import { invalid, Refusal } from "./refusal.js";

/** The source of randomness, injected so that the rules stay pure. */
export interface Randomness {
  hmac: Hmac;
  newSeed(): { serverSeed: string; commitment: string };
  newKeys(): { inviteCode: string; watchKey: string };
}

export interface Requester {
  /** Null when the server itself acts. */
  callerId: string | null;
  /** The seat that the request named. */
  playerId: string | undefined;
}

export interface ActionContext extends Requester {
  nowMs: number;
  randomness: Randomness;
  purseOf: (accountId: string) => Purse;
  nameOf: NameOf;
}

/** One action being decided. It changes its own copy of the game, which is discarded if it throws a Refusal. */
export class Action<P extends Play = Play, E extends GameEvent = GameEvent> {
  readonly game: Game<P>;
  readonly events: (E | SharedEvent)[] = [];
  /** The seat whose account the answer shows. */
  actingSeat: Seat | undefined;
  private readonly secrets: Secrets;
  private faces: Generator<number, never> | undefined;
  private restartsClock = false;

  constructor(
    readonly type: GameType<P, E>,
    state: GameState<P>,
    readonly context: ActionContext,
  ) {
    this.game = state.game;
    this.secrets = state.secrets;
  }

  get play(): P {
    return this.game.play;
  }

  emit(event: E | SharedEvent): void {
    this.events.push(event);
    this.game.version++;
  }

  purse(playerId: string): Purse {
    const accountId = seatOf(this.game, playerId)?.accountId;
    if (accountId == null) throw new Error(`${playerId} has no account in ${this.game.id}`);
    return this.context.purseOf(accountId);
  }

  /** The seated players that this request acts for. It refuses the request if there are none. */
  ownSeats(): Seat[] {
    return ownSeats(this.game, this.context);
  }

  /** Acts for the seat whose turn it is, if the request may. */
  takeTurn(playerId: string): void {
    this.actingSeat = this.ownSeats().find((seat) => seat.playerId === playerId);
    if (!this.actingSeat)
      throw new Refusal("not-your-turn", `It is ${this.context.nameOf(playerId)}'s turn.`, { playerId });
  }

  requireHost(to: string): void {
    if (!actsForHost(this.context.callerId, this.game)) throw new Refusal("forbidden", `Only the host can ${to}.`);
  }

  addClientSeed(callerId: string, seed: string): void {
    const others = this.secrets.clientSeeds.filter((waiting) => waiting.callerId !== callerId);
    this.secrets.clientSeeds = [...others, { callerId, seed }];
  }

  /**
   * Rolls one die. Call it only after every check: no refusal may depend on the dice.
   * Each face must then appear once, in order, in the `dice` field of an event: that is what verifiers check.
   */
  rollDie(): number {
    this.faces ??= this.draw();
    this.restartClock();
    return this.secrets.loadedDice.shift() ?? this.faces.next().value;
  }

  requireLoadedDiceFit(pointer: string): void {
    const sides = this.type.sides(this.play);
    const { first, last } = faceRange(sides);
    const misfit = this.secrets.loadedDice.find((face) => face < first || face > last);
    if (misfit !== undefined)
      throw invalid(
        pointer,
        `A loaded die shows ${misfit}, but the dice have ${sides} sides, from ${first} to ${last}.`,
      );
  }

  /** Replaces the secret seed without revealing it. A seed from a backup may already be known. */
  reseed(): void {
    this.emit({ type: "reseeded", commitment: this.replaceSeed() });
  }

  restartClock(): void {
    this.restartsClock = true;
  }

  /** Sets the deadline for the game as the action leaves it. */
  setDeadline(): void {
    const { game } = this;
    const startMs = game.status === "open" ? this.type.clockStartMs(game.play, this.context.nowMs) : null;
    if (startMs === null || game.turnSeconds === null) game.deadlineMs = null;
    else if (game.deadlineMs === null || this.restartsClock) game.deadlineMs = startMs + game.turnSeconds * 1000;
  }

  private draw(): Generator<number, never> {
    const draw = ++this.game.draws;
    const sides = this.type.sides(this.play);
    const { serverSeed } = this.secrets;
    const clientSeeds = this.secrets.clientSeeds.map(({ seed }) => seed);
    this.emit({ type: "drawn", draw, sides, serverSeed, clientSeeds, nextCommitment: this.replaceSeed() });
    return facesOf({ gameId: this.game.id, draw, sides, serverSeed, clientSeeds }, this.context.randomness.hmac);
  }

  private replaceSeed(): string {
    const { serverSeed, commitment } = this.context.randomness.newSeed();
    this.secrets.serverSeed = serverSeed;
    this.secrets.clientSeeds = [];
    this.game.commitment = commitment;
    return commitment;
  }
}

/** The seats that a request may act for, including any that have left: the one in `playerId`, or else all the caller's. */
export function requestedSeats(game: Game, { callerId, playerId }: Requester): Seat[] {
  const seats = game.seats.filter((seat) => actsFor(callerId, seat) && (playerId ?? seat.playerId) === seat.playerId);
  if (seats.length > 0 || playerId === undefined) return seats;
  throw new Refusal(
    "forbidden",
    "playerId must be you or a player that you manage, and must have a seat in this game.",
  );
}

function ownSeats(game: Game, requester: Requester): Seat[] {
  const seats = requestedSeats(game, requester).filter((seat) => seat.status === "seated");
  if (seats.length > 0) return seats;
  throw new Refusal("forbidden", "The player has no seat in this game. Join it first.");
}

/** The seat that a request acts for, in actions that are not turn-based, such as betting. */
export function onlyOwnSeat(game: Game, requester: Requester): Seat {
  const [seat, another] = ownSeats(game, requester);
  if (!seat || another) throw invalid("/playerId", "You act for several seats in this game: say which with playerId.");
  return seat;
}
