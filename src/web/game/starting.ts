import { type GameOf, type GameType, type Schemas, unwrap } from "../../client/index.js";
import type { Session } from "../session.js";
import { accountToPlay, type Terms } from "./seating.js";

type Plan = Terms &
  ({ type: "craps"; rules: Schemas["CrapsRulesInput"] } | { type: "beat-that"; rules: Schemas["BeatThatRulesInput"] }) &
  Partial<Pick<GameOf<GameType>, "name" | "turnSeconds" | "maxSeats">>;

/** Each player sits down with an account that can pay. */
export async function startGame(session: Session, plan: Plan, playerIds = [session.me.id]): Promise<GameOf<GameType>> {
  const { client } = session;
  const players = await Promise.all(
    playerIds.map(async (playerId) => ({ playerId, accountId: await accountToPlay(session, plan, playerId) })),
  );
  const shared = { players, name: plan.name, turnSeconds: plan.turnSeconds, maxSeats: plan.maxSeats };
  return plan.type === "craps"
    ? unwrap(client.POST("/v1/craps/games", { body: { ...shared, rules: plan.rules } }))
    : unwrap(client.POST("/v1/beat-that/games", { body: { ...shared, rules: plan.rules } }));
}

/** The same rules again, for this screen's players who were there at the end. Other screens need a new invite. */
export async function startRematch(session: Session, game: GameOf<GameType>): Promise<GameOf<GameType>> {
  const params = { path: { id: game.id } };
  const own = await unwrap(session.client.GET(`/v1/${game.type}/games/{id}/own-seats`, { params }));
  const playerIds = game.seats
    .filter(({ playerId, status }) => status === "seated" || playerId === session.me.id)
    .filter(({ playerId }) => own.data.some((seat) => seat.playerId === playerId))
    .map(({ playerId }) => playerId);
  return startGame(session, game, playerIds.length > 0 ? playerIds : undefined);
}
