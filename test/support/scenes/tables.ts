import { expect } from "vitest";
import { playOverdueTurns } from "../../../src/hall/games/clock.js";
import { BEAT_THAT, CRAPS, ok, start } from "../calls/http.js";

export function manage(manager, name, fields = {}) {
  return ok(manager.post("/v1/players", { name, managed: true, ...fields }));
}

/** A caller with a new token, which `maker` makes for a player. */
export async function withNewToken(app, maker, playerId, body = {}) {
  const { token, id } = await ok(maker.post(`/v1/players/${playerId}/tokens`, body));
  return { ...app.as(token), tokenId: id };
}

/** A private game that the first of `names` hosts, and that the others join with its code. */
export async function gameOfStrangers(app, games, names, body = {}) {
  const players = await Promise.all(names.map((name) => app.signUp(name)));
  const game = await start(players[0], games, body);
  for (const player of players.slice(1)) await ok(player.post(`${game.path}/seats`, { inviteCode: game.inviteCode }));
  return [game, ...players];
}

export function bet(player, game, type, amount, fields = {}) {
  return ok(player.post(`${game.path}/bets`, { bets: [{ type, amount, ...fields }] }));
}

/** Bets that lose 65 coins together, whatever the dice show: a known score from fair dice. */
const SURE_LOSS = [1, 2, 3, 4, 5, 6].flatMap((low) =>
  [1, 2, 3, 4, 5, 6]
    .filter((high) => high >= low)
    .map((high) => ({ type: "hop", faces: [low, high], amount: low === high ? 16 : 31 })),
);

/** The oldest account of the caller, or of a player that it manages. */
export async function accountOf(player, playerId?) {
  return (await ok(player.get("/v1/accounts").query({ playerId }))).data[0];
}

/** `[balance, inPlay]` of that account. */
export async function coinsOf(player, playerId?) {
  const { balance, inPlay } = await accountOf(player, playerId);
  return [balance, inPlay];
}

/** Lets time pass, and returns once the clock has made the moves that fell due. */
export async function wait(app, seconds) {
  app.advance(seconds);
  await playOverdueTurns(app.hall, (error) => expect.unreachable(error));
}

export const typesOf = (events) => events.map(({ type }) => type);

/** `[playerId, reason]` for each seat that left. */
export const leaversIn = (events) =>
  events.filter(({ type }) => type === "left").map(({ playerId, reason }) => [playerId, reason]);

/** The ids of many new managed players. Games add them 40 to a request. */
export async function manageMany(manager, count) {
  const ids = [];
  while (ids.length < count) {
    const players = Array.from({ length: Math.min(40, count - ids.length) }, (_, index) => ({
      name: `Child ${ids.length + index + 1}`,
    }));
    const { seats } = await start(manager, BEAT_THAT, { players, rules: { computer: false } });
    ids.push(...seats.map(({ playerId }) => playerId));
  }
  return ids;
}

/** Has a player lose 65 coins `times` times, at a fair table of its own. */
export async function lose(caller, times, playerId?) {
  const { path } = await start(caller, CRAPS, { players: [{ playerId }] });
  for (let time = 0; time < times; time++) await ok(caller.post(`${path}/rolls`, { bets: SURE_LOSS }));
}
