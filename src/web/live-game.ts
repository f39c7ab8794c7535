// One game as the page shows it: fed by its stream and by the answers to actions, and checked on the way in.
import { type Client, type EventOf, type GameOf, type GameType, type Proof, Verifier } from "../client/index.js";
import { reasonOf } from "./hooks.js";

/** A game with more events is shown and verified from its current version, not from the start. */
const MAX_REPLAYED_EVENTS = 2000;
const MAX_LINES = 100;
/** A longer queue is a backlog from being offline, and is shown without pauses. */
const MAX_PACED_STEPS = 60;

export interface Line<T extends GameType> {
  event: EventOf<T>;
  proof: Proof | undefined;
}

export interface Action<T extends GameType> {
  game: GameOf<T>;
  events: EventOf<T>[];
}

export class LiveGame<T extends GameType> {
  /** The latest events, oldest first. */
  lines: Line<T>[] = [];
  isOnline = true;
  /** Why the dice cannot be trusted. Nothing is marked as verified after it. */
  fault: string | undefined;
  onChange = (): void => {};

  private readonly verifier: Verifier;
  private readonly foundAt: number;
  private received: number;
  private readonly waiting: (Line<T> | GameOf<T>)[] = [];
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly type: T,
    public game: GameOf<T>,
    /** The time between the rolls of one action. */
    private readonly paceMs: number,
  ) {
    const from = game.version > MAX_REPLAYED_EVENTS ? game : undefined;
    this.verifier = new Verifier({ from });
    this.received = from?.version ?? 0;
    this.foundAt = game.version;
  }

  /** Whether there are rolls that have happened and are not yet shown. */
  get isTelling(): boolean {
    return this.waiting.length > 0;
  }

  async follow(client: Client, signal: AbortSignal): Promise<void> {
    let streamed = 0;
    for await (const update of client.follow({ type: this.type, id: this.game.id }, { after: this.received, signal })) {
      if (update.kind === "event") this.takeEvent(update.event);
      else {
        this.isOnline = update.kind === "game";
        if (update.kind === "game") {
          // The server was restored from a backup, so some of what is on the page never happened.
          if (update.game.version < streamed) location.reload();
          streamed = update.game.version;
          this.takeGame(update.game);
        }
        this.onChange();
      }
    }
  }

  /** An action's answer often comes before the stream has it. Whichever is second is ignored. */
  take({ events, game }: Action<T>): void {
    for (const event of events) this.takeEvent(event);
    this.takeGame(game);
  }

  skipAhead(): void {
    this.show(false);
  }

  private takeEvent(event: EventOf<T>): void {
    if (event.seq !== this.received + 1) return;
    this.received++;
    const proof = this.verify(() => this.verifier.check(event));
    // A draw is shown as the proof of its rolls.
    if (event.type !== "drawn") this.waiting.push({ event, proof });
  }

  private takeGame(game: GameOf<T>): void {
    if (game.version !== this.received) return;
    this.verify(() => {
      if (this.verifier.finish().commitment !== game.commitment)
        throw new Error("The game shows another commitment than its events.");
    });
    this.waiting.push(game);
    if (this.pause === undefined)
      this.show(this.paceMs > 0 && game.version > this.foundAt && this.waiting.length <= MAX_PACED_STEPS);
  }

  private verify<Result>(check: () => Result): Result | undefined {
    try {
      return this.fault === undefined ? check() : undefined;
    } catch (error) {
      this.fault = reasonOf(error);
      return undefined;
    }
  }

  private show(isPaced: boolean): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    const rolls = this.waiting.flatMap((step, index) => ("event" in step && step.event.type === "rolled" ? index : []));
    const steps = this.waiting.splice(0, (isPaced ? rolls[1] : undefined) ?? Infinity);
    this.lines = [...this.lines, ...steps.filter((step) => "event" in step)].slice(-MAX_LINES);
    for (const step of steps) if (!("event" in step)) this.game = step;
    if (this.isTelling) this.pause = setTimeout(() => this.show(true), this.paceMs);
    this.onChange();
  }
}
