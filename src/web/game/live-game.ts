// One game as the page shows it: fed by its stream and by the answers to actions, and checked on the way in.
import {
  type Client,
  type EventOf,
  type GameOf,
  type GameType,
  type Proof,
  unwrap,
  Verifier,
} from "../../client/index.js";
import { reasonOf } from "../requests/reasons.js";

/** A game with more events is shown and verified from its current version, not from the start. */
const MAX_REPLAYED_EVENTS = 2000;
const MAX_LINES = 100;
const EVENTS_A_PAGE = 500;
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

export type Answer<Data> = Promise<{ data: Data; response: Response } | { error: unknown; response: Response }>;

/** How to read one game. */
export interface Source<T extends GameType> {
  game: () => Answer<GameOf<T>>;
  events: (query: { after: number; limit: number }) => Answer<{ data: EventOf<T>[] }>;
}

/** In seat order, which never changes. The computer is left out, because it moves along to stay last. */
export const namesIn = ({ seats }: GameOf<GameType>): string[] =>
  seats.flatMap(({ playerId, name }) => (playerId === "computer" ? [] : name));

/** A server that goes back was restored from a backup, so some of what is on the page never happened. */
function reloadIfRestored({ version }: GameOf<GameType>, knownVersion: number): void {
  if (version < knownVersion) location.reload();
}

export class LiveGame<T extends GameType> {
  /** The latest events, oldest first. */
  lines: Line<T>[] = [];
  isReconnecting = false;
  /** Why the dice cannot be trusted. Nothing is marked as verified after it. */
  fault: string | undefined;
  onChange = (): void => {};

  private readonly verifier: Verifier;
  private readonly foundAt: number;
  private received: number;
  private toldNames: string[];
  private readonly waiting: (Line<T> | GameOf<T>)[] = [];
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly client: Client,
    private readonly source: Source<T>,
    readonly type: T,
    public game: GameOf<T>,
    /** The time between the rolls of one action. */
    private readonly paceMs: number,
  ) {
    const from = game.version > MAX_REPLAYED_EVENTS ? game : undefined;
    this.verifier = new Verifier({ from });
    this.received = from?.version ?? 0;
    this.foundAt = game.version;
    this.toldNames = namesIn(game);
  }

  /** Whether there are rolls that have happened and are not yet shown. */
  get isTelling(): boolean {
    return this.waiting.length > 0;
  }

  /** Ends with the game or the signal. Throws if the game can no longer be read. */
  async follow(signal: AbortSignal): Promise<void> {
    let known = this.received;
    for await (const update of this.client.follow({ type: this.type, id: this.game.id }, { after: known, signal })) {
      if (update.kind === "event") this.takeEvent(update.event);
      else {
        this.isReconnecting = update.kind === "reconnecting";
        if (update.kind === "game") {
          reloadIfRestored(update.game, known);
          known = update.game.version;
          this.takeGame(update.game);
        }
        this.onChange();
      }
    }
    this.isReconnecting = false;
  }

  /** Reads what the page has missed, without a stream. That includes a new name, of which no event tells. */
  async catchUp(): Promise<void> {
    const known = this.received;
    const game = await unwrap(this.source.game());
    reloadIfRestored(game, known);
    for (const event of await this.eventsBetween(this.received, game.version)) this.takeEvent(event);
    this.takeGame(game);
  }

  /** Tells the story afresh if a player in it has been renamed or erased. */
  async retell(): Promise<void> {
    const names = namesIn(this.game);
    const [first] = this.lines;
    if (first && this.toldNames.some((name, seat) => name !== (names[seat] ?? name))) {
      const events = await this.eventsBetween(first.event.seq - 1, this.received);
      const retold = new Map(events.map((event) => [event.seq, event.text]));
      for (const step of [...this.lines, ...this.waiting])
        if ("event" in step) step.event.text = retold.get(step.event.seq) ?? step.event.text;
      this.onChange();
    }
    this.toldNames = names;
  }

  /** An action's answer often comes before the stream has it. Whichever is second is ignored. */
  take({ events, game }: Action<T>): { isBehind: boolean } {
    for (const event of events) this.takeEvent(event);
    this.takeGame(game);
    return { isBehind: this.received < game.version };
  }

  skipAhead(): void {
    this.show(false);
  }

  private async eventsBetween(from: number, until: number): Promise<EventOf<T>[]> {
    const events: EventOf<T>[] = [];
    for (let after = from; after < until; after += EVENTS_A_PAGE)
      events.push(...(await unwrap(this.source.events({ after, limit: Math.min(EVENTS_A_PAGE, until - after) }))).data);
    return events;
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
