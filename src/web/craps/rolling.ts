// What both views need in order to bet and roll.
import { useSecondsUntil } from "../game/clock.js";
import type { GameControls } from "../game/use-game.js";
import { type Task, useTask } from "../requests/tasks.js";
import { useSession } from "../session.js";
import { nameOf } from "../words.js";

/** Why this screen cannot roll now, in words for its button. */
export function useWait({ game, serverAheadMs, actsFor }: GameControls<"craps">): string | undefined {
  const seconds = useSecondsUntil(game.rules.betSeconds > 0 ? game.rollableAt : null, serverAheadMs);
  if (seconds > 0) return `Bets: ${seconds} s`;
  if (game.shooterId === null) return "No shooter";
  return actsFor(game.shooterId) ? undefined : `${nameOf(game, game.shooterId)} rolls`;
}

/** Its refusals hold until the table moves on, whatever other players bet meanwhile. */
export function useCrapsTask(play: GameControls<"craps">): Task {
  const { me } = useSession();
  const { rollCount, seats } = play.game;
  const status = seats.find(({ playerId }) => playerId === me.id)?.status;
  const balance = play.accountOf(me.id)?.balance ?? 0;
  return useTask([rollCount, status, useWait(play) === undefined], balance);
}
