import { markPresent } from "../../rules/absence.js";
import { Action, type Requester } from "../../rules/action.js";
import type { Purse } from "../../rules/coins.js";
import type { GameEvent } from "../../rules/events.js";
import type { GameType } from "../../rules/game-type.js";
import { actsFor, type GameState, type Play, type Seat } from "../../rules/game.js";
import type { Batch } from "../../store/commit/batch.js";
import type { AccountRow, NameRow, PlayerRow } from "../../store/core/rows.js";
import { insertPlayers } from "../../store/queries/players.js";
import { open, post } from "../accounts/ledger.js";
import type { Hall } from "../core/hall.js";
import type { Outcome } from "../core/updates.js";
import { nameOfIn } from "../players/names.js";
import { countStats } from "../scores/counting.js";
import { scoreNames } from "../scores/stats.js";
import { actionRow, gameRow, numbered } from "../stored/games.js";
import { publicize } from "./publicity.js";
import { randomness } from "./randomness.js";

/** An action, with the players and accounts that it changes. Nothing reaches the batch before `save`, so a refusal changes nothing. */
export class PendingAction<P extends Play = Play, E extends GameEvent = GameEvent> {
  readonly action: Action<P, E>;
  readonly newPlayers: PlayerRow[] = [];
  readonly newAccounts: AccountRow[] = [];
  readonly names = new Map<string, NameRow>();
  private readonly purses = new Map<string, Purse>();

  constructor(
    readonly hall: Hall,
    readonly batch: Batch,
    type: GameType<P, E>,
    private readonly state: GameState<P>,
    { callerId, playerId }: Requester,
  ) {
    for (const seat of state.game.seats) {
      const name = batch.players.get(seat.playerId);
      if (name) this.names.set(seat.playerId, name);
    }
    const purseOf = (accountId: string): Purse => this.purse(accountId);
    this.action = new Action(type, state, {
      nowMs: hall.now(),
      randomness,
      callerId,
      playerId,
      purseOf,
      // Worked out on use: seats come during an action, and a roll that is not refused names nobody.
      nameOf: (id) => nameOfIn(type, { game: state.game, names: this.names })(id),
    });
  }

  /** Hands the game, its events, the ledger entries and the stats to the batch together. */
  async save(): Promise<Outcome<P>> {
    const { action, batch, names } = this;
    const { game, events, context } = action;
    const actingSeat = this.actingSeat();
    markPresent(actingSeat);
    action.setDeadline();
    if (this.newPlayers.length > 0)
      await insertPlayers(await batch.forWriting(), this.newPlayers, scoreNames(this.hall));
    // Those who have just sat down were not loaded with the game.
    if (game.seats.some(({ playerId }) => !batch.players.get(playerId)))
      await batch.players.load(game.seats.map(({ playerId }) => playerId));
    if (this.newAccounts.length > 0) await open(batch, this.newAccounts);
    for (const seat of game.seats) this.postCoins(seat);

    const row = gameRow(this.state);
    batch.saveGame(row, actionRow(action, game.loaded ? undefined : countStats(batch, action)));
    publicize(batch, action, row);

    const accountId = actingSeat?.accountId;
    return {
      game,
      names,
      events: numbered(events, game.version, context.nowMs),
      account: accountId == null ? null : this.account(accountId),
    };
  }

  private account(id: string): AccountRow {
    const account = this.batch.accounts.get(id) ?? this.newAccounts.find((opened) => opened.id === id);
    if (!account) throw new Error(`The account ${id} was not loaded`);
    return account;
  }

  private purse(accountId: string): Purse {
    let purse = this.purses.get(accountId);
    if (!purse) {
      const { balance, inPlay } = this.account(accountId);
      purse = { balance, inPlay };
      this.purses.set(accountId, purse);
    }
    return purse;
  }

  private postCoins(seat: Seat): void {
    const purse = seat.accountId === null ? undefined : this.purses.get(seat.accountId);
    if (!purse || seat.accountId === null) return;
    const account = this.account(seat.accountId);
    if (purse.balance === account.balance && purse.inPlay === account.inPlay) return;
    seat.net += purse.balance + purse.inPlay - account.balance - account.inPlay;
    post(this.batch, account, purse, { atMs: this.action.context.nowMs, kind: "game", gameId: this.action.game.id });
  }

  /** The seat that the rules named; or else the seat in the request, the caller's own, or the only one that it manages. */
  private actingSeat(): Seat | undefined {
    const { actingSeat, game, context } = this.action;
    if (actingSeat) return actingSeat;
    const own = game.seats.filter((seat) => actsFor(context.callerId, seat));
    return (
      own.find((seat) => seat.playerId === (context.playerId ?? context.callerId)) ??
      (own.length === 1 ? own[0] : undefined)
    );
  }
}
