import { createHash, createHmac } from "node:crypto";
import { Action } from "../../../src/rules/action.js";
import { Refusal } from "../../../src/rules/refusal.js";
import { join } from "../../../src/rules/seats.js";

export const hmac = (keyHex, message) => createHmac("sha256", Buffer.from(keyHex, "hex")).update(message).digest();

/** A game on the rules alone, with dice that follow from `seed`. Each player has an account of the same id. */
export function pureGame(type, rules, balances: Record<string, number>, seed) {
  let seeds = 0;
  const randomness = {
    hmac,
    newSeed: () => ({ serverSeed: createHash("sha256").update(`${seed} ${seeds++}`).digest("hex"), commitment: "" }),
    newKeys: () => ({ inviteCode: "", watchKey: "" }),
  };
  const game = {
    id: "gam_pure",
    status: "open",
    version: 0,
    hostId: "host",
    hostManagerId: null,
    maxSeats: type.maxSeats,
    turnSeconds: null,
    deadlineMs: null,
    draws: 0,
    seats: [],
    barredManagerIds: [],
    play: type.start(rules),
  };
  let now = {
    state: { game, secrets: { ...randomness.newSeed(), clientSeeds: [], loadedDice: [] } },
    purses: Object.fromEntries(Object.entries(balances).map(([id, balance]) => [id, { balance, inPlay: 0 }])),
  };

  /** Decides on a copy, and keeps nothing. */
  function attempt(playerId, decide) {
    const next = structuredClone(now);
    const action = new Action(type, next.state, {
      nowMs: 0,
      randomness,
      callerId: "host",
      playerId,
      purseOf: (id) => next.purses[id],
      nameOf: (id) => id,
    });
    try {
      decide(action);
      return { next, events: action.events };
    } catch (error) {
      if (error instanceof Refusal)
        return { events: [], code: error.code, drew: action.events.some((event) => event.type === "drawn") };
      throw error;
    }
  }

  function act(playerId, decide) {
    const result = attempt(playerId, decide);
    now = result.next ?? now;
    return result;
  }

  const sit = (playerId) =>
    act(playerId, (action) => join(action, { playerId, managerId: "host", accountId: playerId }));
  for (const playerId of Object.keys(balances)) sit(playerId);
  return { act, attempt, sit, game: () => now.state.game, purses: () => now.purses };
}
