// The story of docs/guides/chat-bot.md. The bot keeps nothing but its token, and every write of its arrives twice.
import { expect, test } from "vitest";
import { startApp } from "../../support/app.js";
import { CRAPS, everyItem, ok } from "../../support/http.js";

function chatBot(bot) {
  const first = async (path, query) => (await ok(bot.get(path).query(query))).data[0];

  async function post(key, path, body) {
    const answers = await Promise.all([1, 2].map(() => bot.post(path, body).set("Idempotency-Key", key)));
    expect(answers[1].body).toEqual(answers[0].body);
    expect(answers.map(({ headers }) => headers["idempotent-replayed"])).toContain("true");
    return ok(answers[0]);
  }

  async function memberOf({ server, user }) {
    const externalId = `${server}/${user}`;
    const member = { name: user, managed: true, externalId, group: server };
    return (await first("/v1/players", { externalId })) ?? post(`member ${externalId}`, "/v1/players", member);
  }

  async function accountOf({ id: playerId }) {
    const known = await first("/v1/accounts", { playerId });
    return known ?? post(`account ${playerId}`, "/v1/accounts", { playerId, balance: 0 });
  }

  async function seatFor(message) {
    const { id: playerId } = await memberOf(message);
    const externalId = `${message.server}/${message.channel}`;
    const game =
      (await first(CRAPS, { externalId, status: "open" })) ??
      (await post(`${message.id} game`, CRAPS, { externalId, players: [] }));
    const path = `${CRAPS}/${game.id}`;
    if (!game.seats.some((seat) => seat.playerId === playerId && seat.status === "seated"))
      await post(`${message.id} seat`, `${path}/seats`, { playerId });
    return { path, playerId };
  }

  return {
    async daily(message, day) {
      const { id } = await accountOf(await memberOf(message));
      return post(`daily ${id} ${day}`, `/v1/accounts/${id}/adjustments`, { amount: 100, note: `Daily coins, ${day}` });
    },
    async field(message, amount) {
      const { path, playerId } = await seatFor(message);
      return post(`${message.id} bet`, `${path}/bets`, { playerId, bets: [{ type: "field", amount }] });
    },
    roll: async (message) => post(`${message.id} roll`, `${(await seatFor(message)).path}/rolls`),
    top: (server) => everyItem(bot, `/v1/leaderboards/craps?scope=managed&group=${server}`),
  };
}

const FIELD_PAYS = { 2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3 };

test("a bot gives daily coins, runs a table in each channel and ranks each server, whatever is repeated", async () => {
  const app = await startApp({ RATE_LIMIT: "", ALLOW_LOADED_DICE: "" });
  const owner = await app.signUp("Dice bot");
  const bot = chatBot(owner);
  const members = [
    { server: "north", channel: "general", user: "ana", stake: 10 },
    { server: "north", channel: "general", user: "ben", stake: 20 },
    { server: "north", channel: "games", user: "cleo", stake: 30 },
    { server: "south", channel: "general", user: "ana", stake: 40 },
  ].map((member, index) => ({ ...member, id: `message-${index}` }));

  for (const member of members) {
    for (const [day, balance] of [
      ["Monday", 100],
      ["Monday", 100],
      ["Tuesday", 200],
    ])
      expect((await bot.daily(member, day)).balance).toBe(balance);
    // The chat service delivers this message again, long after it was handled.
    expect(await bot.field(member, member.stake)).toEqual(await bot.field(member, member.stake));
  }

  const nets = new Map();
  for (const channel of [members.slice(0, 2), [members[2]], [members[3]]]) {
    const { game, events } = await bot.roll(channel[0]);
    expect([game.rollCount, game.seats.length, game.turnSeconds]).toEqual([1, channel.length, null]);
    expect(events.at(-1).text).toMatch(new RegExp(`^${channel[0].user} rolled `, "u"));
    for (const member of channel) nets.set(member, member.stake * (FIELD_PAYS[game.lastRoll.total] ?? -1));
  }

  expect(await everyItem(owner, CRAPS)).toHaveLength(3);
  for (const server of ["north", "south"]) {
    const expected = members
      .filter((member) => member.server === server)
      .map((member) => ({ name: member.user, group: server, score: nets.get(member) }));
    const top = await bot.top(server);
    expect(top.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject(expected);
    for (const { playerId, score } of top)
      expect(await everyItem(owner, `/v1/accounts?playerId=${playerId}`)).toMatchObject([{ balance: 200 + score }]);
  }
});
