// Runs a strategy of code for one session.
import type { RollResult } from "../../rules/craps/settling.js";
import type { Bettor, Seat } from "../strategies/seat.js";
import type { Settlement, Shooter, Strategy, Table } from "./index.js";
import { failureIn, type StrategyFile } from "./loading.js";
import { betView, movesAt } from "./moves.js";

export class CodeBettor implements Bettor {
  private shooter: Shooter = { number: 1, rolls: 0, wins: 0, net: 0 };
  private settlements: Settlement[] = [];
  private isStopped = false;
  private readonly view: Table;

  constructor(
    seat: Seat,
    private readonly strategy: (...table: Parameters<Strategy>) => unknown,
    private readonly file: StrategyFile,
    /** Which session it is, in words. */
    private readonly session: string,
  ) {
    const { table, purse } = seat;
    const shooter = (): Shooter => ({ ...this.shooter });
    const settlements = (): Settlement[] => this.settlements;
    this.view = Object.freeze({
      rules: Object.freeze({ ...table.rules }),
      unit: file.unit,
      memory: {},
      get point() {
        return table.point;
      },
      get rollCount() {
        return table.rollCount;
      },
      get lastRoll() {
        return table.lastRoll && { ...table.lastRoll, dice: [...table.lastRoll.dice] };
      },
      get settlements() {
        return settlements();
      },
      get shooter() {
        return shooter();
      },
      get bets() {
        return table.bets.map((bet) => betView(bet, table));
      },
      get balance() {
        return purse.balance;
      },
      get bankroll() {
        return purse.balance + purse.inPlay;
      },
      ...movesAt(seat),
      stop: () => {
        this.isStopped = true;
      },
    });
  }

  bet(): boolean {
    const { strategy, view } = this;
    try {
      requireNoAnswer(strategy(view));
    } catch (error) {
      throw failureIn(this.file, error, `before roll ${view.rollCount + 1} of ${this.session}`);
    }
    return !this.isStopped;
  }

  learn({ outcome, settlements }: RollResult): void {
    this.settlements = settlements.map((settlement) => {
      const { betId: _, playerId: __, ...seen } = settlement;
      return seen;
    });
    const { number, rolls, wins, net } = this.shooter;
    this.shooter =
      outcome === "sevenOut"
        ? { number: number + 1, rolls: 0, wins: 0, net: 0 }
        : {
            number,
            rolls: rolls + 1,
            wins: wins + settlements.filter((settlement) => settlement.outcome === "win").length,
            net: settlements.reduce((sum, settlement) => sum + settlement.net, net),
          };
  }
}

/** Bets that were returned, or made later, would be lost without a word. */
function requireNoAnswer(answer: unknown): void {
  if (answer instanceof Promise) {
    answer.catch(() => {});
    throw new Error("The function must not be async: the dice are thrown as soon as it returns.");
  }
  if (typeof answer === "function" || (typeof answer === "object" && answer !== null))
    throw new Error("What the function returns is not used. Make bets with table.bet or table.keep.");
}
