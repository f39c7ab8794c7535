import { type GameType, ProblemError, unwrap } from "../client/index.js";
import { accountToPlay, type Session } from "./session.js";

/** Seats the player, unless they are seated already. */
export async function takeSeat(
  session: Session,
  game: { type: GameType; id: string },
  inviteCode?: string,
): Promise<void> {
  const body = { inviteCode, accountId: game.type === "craps" ? await accountToPlay(session) : undefined };
  try {
    await unwrap(session.client.POST(`/v1/${game.type}/games/{id}/seats`, { params: { path: { id: game.id } }, body }));
  } catch (error) {
    if (!(error instanceof ProblemError && error.code === "already-seated")) throw error;
  }
}
