import { useState } from "preact/hooks";
import { type Schemas, unwrap } from "../../client/index.js";
import type { GameControls } from "../game/use-game.js";
import { useLoaded } from "../requests/loading.js";
import { explained } from "../requests/reasons.js";
import type { Task } from "../requests/tasks.js";
import { useSession } from "../session.js";
import { keyOf, type Spot } from "./spots.js";

type PendingBet = Spot & { name: string; amount: number };

export interface Betting {
  /** What the server says that the player can add now. */
  choices: Schemas["Choice"][];
  /** The bets that have been tapped and not yet answered, in order. */
  pending: PendingBet[];
  place: (spot: Spot, name: string) => void;
}

/** Bets the `chip`, adjusted to fit each bet's limits. */
export function useBetting(play: GameControls<"craps">, task: Task, chip: number): Betting {
  const { client, me } = useSession();
  const { game, params } = play;
  const [pending, setPending] = useState<PendingBet[]>([]);
  const canBet =
    game.status === "open" && game.seats.some((seat) => seat.playerId === me.id && seat.status === "seated");
  const { value: choices = [] } = useLoaded(async () => {
    if (!canBet) return [];
    const query = { playerId: me.id };
    return (await unwrap(client.GET("/v1/craps/games/{id}/choices", { params: { ...params, query } }))).data;
  }, [game.version, play.accountOf(me.id)?.balance]);

  function place(spot: Spot, name: string): void {
    const { min = game.rules.minBet, max = Infinity } = choices.find((choice) => keyOf(choice) === keyOf(spot)) ?? {};
    const bet = { ...spot, amount: Math.min(Math.max(chip, min), max) };
    const body = { bets: [bet], playerId: me.id, ifRollCount: game.rollCount };
    setPending((bets) => [...bets, { ...bet, name }]);
    task.queue(() =>
      play
        .act(client.POST("/v1/craps/games/{id}/bets", { params, body }))
        .catch(
          explained({
            "stale-version": `The dice were rolled before your ${name} bet arrived, so it was not placed.`,
            forbidden: "Take a seat to bet.",
          }),
        )
        .finally(() => setPending((bets) => bets.slice(1))),
    );
  }
  return { choices, pending, place };
}
