import type { CountedSeasons, GameEvent } from "../../rules/events.js";
import type { GameType } from "../../rules/game-type.js";
import type { GameState } from "../../rules/game.js";
import type { AuditedAction, AuditedGame } from "../../store/audit/rows.js";
import { Unreadable } from "../../store/core/failures.js";
import { HASHES } from "../games/randomness.js";
import { statName } from "../scores/stats.js";
import { gameRow, parseAction, parseState } from "../stored/games.js";
import { type Books, type Findings, statIn } from "./books.js";
import { type Page, pageChecker, type ParentAudit } from "./walk.js";

/** Follows one game's commitments and dice, and throws at the first event that is wrong. */
export interface DrawVerifier {
  check(event: GameEvent & { seq: number }): unknown;
  finish(): { gameId: string; commitment: string; draws: number; rolls: number; verified: boolean };
}

const REPEATED_COLUMNS = [
  "id",
  "type",
  "status",
  "visibility",
  "inviteCode",
  "deadlineMs",
  "playerIds",
  "accountIds",
] as const;

/** Takes one game, and then its actions in order. It keeps none of them. */
class GameAudit implements ParentAudit<AuditedAction> {
  private readonly state: GameState | undefined;
  private lastSeq = 0;
  private hasEnded = false;

  constructor(
    private readonly books: Books,
    private readonly row: AuditedGame,
    private readonly type: GameType | undefined,
    /** Dropped at the first break in the chain, since all that follows rests on it. */
    private verifier: DrawVerifier | undefined,
  ) {
    books.counts.games++;
    if (!this.type) this.fault(`its type ${row.type} is unknown`);
    this.state = this.type && this.readState(this.type);
  }

  take(action: AuditedAction): void {
    const { type, books } = this;
    books.counts.actions++;
    if (!type) return;
    const due = this.lastSeq + 1;
    this.lastSeq = Number(action.lastSeq);
    let events, seasons;
    try {
      ({ events, seasons } = parseAction(type, {
        gameId: this.row.id,
        lastSeq: this.lastSeq,
        atMs: 0,
        events: action.events,
      }));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.breakChain(error.reason);
      return;
    }
    const first = this.lastSeq - events.length + 1;
    if (first > due) this.breakChain(`its events from seq ${due} to ${first - 1} are missing`);
    else if (first < due) this.breakChain(`its events from seq ${first} to ${due - 1} are stored twice`);

    books.counts.events += events.length;
    for (const { seq, event } of events) {
      this.verify((verifier) => verifier.check(Object.assign(event, { seq })));
      this.count(type, event, seasons);
      this.hasEnded = event.type === "ended";
    }
  }

  finish(): void {
    const { type, state, books, row } = this;
    if (!type || !state) return;
    const { game, secrets } = state;
    const columns = gameRow(state);
    for (const column of REPEATED_COLUMNS)
      if (String(row[column]) !== String(columns[column])) this.fault(`its column ${column} differs from its state`);
    if (game.version !== this.lastSeq)
      this.breakChain(`its version is ${game.version}, but its events end at seq ${this.lastSeq}`);
    else if (this.hasEnded !== (game.status === "ended")) this.fault(`it is ${game.status}, but its events say not`);
    if (HASHES.sha256(secrets.serverSeed) !== game.commitment)
      this.fault("its secret seed is not the one that it committed to");

    this.verify((verifier) => {
      const { gameId, commitment, draws, rolls, verified } = verifier.finish();
      if (verified) books.counts.rolls += rolls;
      const told = { id: gameId, commitment, draws, loaded: !verified };
      for (const field of ["id", "commitment", "draws", "loaded"] as const)
        if (game[field] !== told[field])
          this.fault(`it has ${field} ${game[field]}, but its events say ${told[field]}`);
    });

    for (const { playerId, accountId, net } of game.seats) {
      const inPlay = type.inPlay(game.play, playerId);
      const holder = accountId ?? `the missing account of ${playerId}`;
      books.recounted("staked", holder, inPlay);
      books.stored("onTable", row.id, inPlay, holder);
      books.stored("seatNet", row.id, net, playerId);
    }
  }

  private readState(type: GameType): GameState | undefined {
    try {
      return parseState(type, this.row);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.fault(error.reason);
      return undefined;
    }
  }

  private count(type: GameType, event: GameEvent, seasons: CountedSeasons | undefined): void {
    const { books, row } = this;
    const game = this.state?.game;
    if (game) type.winnings(event, game.play, (playerId, net) => books.stored("winnings", row.id, net, playerId));
    if (game?.loaded === true) return;
    type.tally(event, (playerId, stat, amount) => {
      const name = statName(type, stat);
      books.recounted("stat", playerId, amount, name);
      for (const seasonId in seasons)
        if (seasons[seasonId]?.includes(playerId)) books.recounted("stat", playerId, amount, statIn(seasonId, name));
    });
  }

  private verify(step: (verifier: DrawVerifier) => unknown): void {
    try {
      if (this.verifier) step(this.verifier);
    } catch (error) {
      this.breakChain((error instanceof Error ? error.message : String(error)).replace(/\.$/u, ""));
    }
  }

  private breakChain(what: string): void {
    this.verifier = undefined;
    this.fault(what);
  }

  private fault(what: string): void {
    this.books.fault(this.row.id, what);
  }
}

export type GamePage = Page<AuditedGame, AuditedAction>;

export function gameChecker(types: readonly GameType[], newVerifier: () => DrawVerifier): (page: GamePage) => Findings {
  const typeOf = (game: AuditedGame): GameType | undefined => types.find(({ id }) => id === game.type);
  return pageChecker((books, game: AuditedGame) => new GameAudit(books, game, typeOf(game), newVerifier()));
}
