// The story of docs/guides/live-table.md.
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { openStream } from "../../support/calls/stream.js";
import { bet, coinsOf, wait } from "../../support/scenes/tables.js";

/** Where the chips, the puck and the dice are after these events, as an animation would move them. */
function feltAfter(events) {
  const felt = { point: null, shooterId: null };
  const chips = new Map();
  for (const event of events) {
    if (event.type === "joined") felt.shooterId ??= event.playerId;
    if (event.type === "betRemoved") chips.delete(event.bet.id);
    if (event.type === "betPlaced" || event.type === "betChanged") {
      const { id, playerId, type, number, amount } = event.bet;
      chips.set(id, { id, playerId, type, number, amount });
    }
    if (event.type !== "rolled") continue;
    for (const { betId, staysUp } of event.settlements) if (!staysUp) chips.delete(betId);
    for (const { betId, number } of event.moves) chips.get(betId).number = number;
    Object.assign(felt, { point: event.point, shooterId: event.nextShooterId });
  }
  return { ...felt, bets: [...chips.values()] };
}

test("strangers meet at a table, and a screen follows it by the stream alone, through a drop and a restart", async () => {
  let app = await startApp();
  let [ana, ben, cleo] = await Promise.all(["Ana", "Ben", "Cleo"].map((name) => app.signUp(name)));
  const table = await start(ana, CRAPS, {
    name: "Friday night",
    visibility: "public",
    turnSeconds: 600,
    rules: { minBet: 5, betSeconds: 60 },
    loadedDice: [2, 2, 4, 5, 3, 3, 3, 4, 5, 5, 6, 4],
  });
  const { path } = table;

  const seen = [];
  let stream;
  async function connectScreen() {
    seen.push(...(stream?.events ?? []));
    stream = await openStream(app.nobody, `${path}/stream`, { "last-event-id": String(seen.at(-1)?.seq ?? 0) });
  }
  async function expectScreenInStep() {
    const game = await ok(app.nobody.get(path));
    expect(await stream.reach(game.version)).toEqual(game);
    expect(game).toMatchObject(feltAfter([...seen, ...stream.events]));
    return game;
  }
  async function roll(shooter) {
    await wait(app, 60);
    await ok(shooter.post(`${path}/rolls`));
  }
  await connectScreen();

  // Ben comes from the lobby, and Cleo with a code that Ana read out.
  const [listed] = await everyItem(app.nobody, `${CRAPS}?visibility=public`);
  await ok(ben.post(`${CRAPS}/${listed.id}/seats`));
  const inviteCode = table.inviteCode.toLowerCase();
  const invite = await ok(cleo.get(`/v1/invites/${inviteCode}`));
  await ok(cleo.post(`/v1/${invite.type}/games/${invite.gameId}/seats`, { inviteCode }));

  await Promise.all([bet(ana, table, "pass", 10), bet(ben, table, "dontPass", 20)]);
  await roll(ana);
  await refused(ana.post(`${path}/rolls`), 409, "betting-open");
  await bet(cleo, table, "come", 15);
  await bet(ben, table, "place", 12, { number: 6 });
  expect((await expectScreenInStep()).point).toBe(4);

  // The screen's connection drops, and it misses two rolls.
  stream.close();
  await stream.closed;
  await roll(ana);
  await roll(ana);
  await connectScreen();
  expect((await expectScreenInStep()).bets).toContainEqual(expect.objectContaining({ type: "come", number: 9 }));

  // Cleo leaves with her come bet riding, and Ana sevens out.
  await ok(cleo.delete(`${path}/seats/me`));
  await roll(ana);
  expect(await expectScreenInStep()).toMatchObject({ shooterId: ben.id, bets: [] });
  await bet(ana, table, "pass", 25);
  await roll(ben);

  // The server restarts, Ben never comes back, and the clock rolls for him.
  await app.close();
  await stream.closed;
  app = await startApp({ DATABASE_URL: app.databaseUrl });
  [ana, ben, cleo] = [ana, ben, cleo].map(({ token }) => app.as(token));
  await connectScreen();
  await wait(app, 3600);
  expect((await expectScreenInStep()).lastRoll).toMatchObject({ total: 10, outcome: "pointMade" });

  await ok(ana.post(`${path}/end`));
  expect(await stream.closed).toBe(true);
  await connectScreen();
  expect(stream.status).toBe(204);
  expect(seen).toEqual(await everyItem(ana, `${path}/events`));
  expect(await Promise.all([ana, ben, cleo].map(async (each) => (await coinsOf(each))[0]))).toEqual([1015, 1022, 985]);
  expect(await everyItem(app.nobody, `${CRAPS}?visibility=public`)).toEqual([]);
});
