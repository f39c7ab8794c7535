import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { range } from "../../support/calls/stream.js";
import { bet, coinsOf, gameOfStrangers, leaversIn, manage, manageMany, typesOf } from "../../support/scenes/tables.js";

const app = await startApp();
const seatsOf = ({ seats }) => seats.map(({ name, status }) => `${name} ${status}`);

describe.each([
  ["Beat That", BEAT_THAT, { computer: false }, 40],
  ["craps", CRAPS, {}, 14],
])("in %s", (_, games, rules, mostSeats) => {
  test("ten people racing for three seats get three", async () => {
    const host = await app.signUp();
    const { path } = await start(host, games, { players: [], maxSeats: 3, visibility: "public", rules });
    const racers = await Promise.all(range(1, 10).map((number) => app.signUp(`Racer ${number}`)));

    const answers = await Promise.all(racers.map((racer) => racer.post(`${path}/seats`)));

    const winners = racers.filter((_racer, index) => answers[index].status === 200).map(({ id }) => id);
    expect(winners).toHaveLength(3);
    expect(answers.filter(({ body }) => body.code === "game-full")).toHaveLength(7);
    const { seats } = await ok(host.get(path));
    expect(new Set(seats.map(({ playerId }) => playerId))).toEqual(new Set(winners));
  });

  test("a private game needs its code, in any letter case, but not from its host", async () => {
    const [ana, ben] = [await app.signUp("Ana"), await app.signUp("Ben")];
    const { path, inviteCode } = await start(ana, games, { players: [], rules });

    await refused(ben.post(`${path}/seats`), 404, "not-found");
    await refused(ben.post(`${path}/seats`, { inviteCode: "AAAAAAAAAA" }), 404, "not-found");
    const joined = await ok(ben.post(`${path}/seats`, { inviteCode: inviteCode.toLowerCase() }));
    expect(joined.events).toMatchObject([{ type: "joined", playerId: ben.id, text: "Ben joined the game." }]);
    await refused(ben.post(`${path}/seats`, { inviteCode }), 409, "already-seated");
    expect(seatsOf((await ok(ana.post(`${path}/seats`))).game)).toEqual(["Ben seated", "Ana seated"]);
  });

  test("a player seats those that it manages, and nobody else", async () => {
    const [{ path }, ana, ben] = await gameOfStrangers(app, games, ["Ana", "Ben"], { rules });
    const [cleo, dev] = [await manage(ben, "Cleo"), await app.signUp("Dev")];

    await refused(ana.post(`${path}/seats`, { playerId: cleo.id }), 404, "not-found");
    await refused(ana.post(`${path}/seats`, { playerId: dev.id }), 404, "not-found");
    await refused(ana.post(games, { players: [{ playerId: dev.id }] }), 404, "not-found");
    const { game } = await ok(ben.post(`${path}/seats`, { playerId: cleo.id }));
    expect(seatsOf(game)).toEqual(["Ana seated", "Ben seated", "Cleo seated"]);
  });

  test("leaving frees a seat, and the last to leave ends the game", async () => {
    const [{ path, inviteCode }, ana, ben] = await gameOfStrangers(app, games, ["Ana", "Ben"], { rules, maxSeats: 2 });
    const cleo = await app.signUp("Cleo");
    await refused(cleo.post(`${path}/seats`, { inviteCode }), 409, "game-full");

    expect(leaversIn((await ok(ben.delete(`${path}/seats/me`))).events)).toEqual([[ben.id, "quit"]]);
    await refused(ben.delete(`${path}/seats/me`), 404, "not-found");
    await ok(cleo.post(`${path}/seats`, { inviteCode }));
    await refused(ben.post(`${path}/seats`), 409, "game-full");
    await refused(ben.post(`${path}/rolls`), 403, "forbidden");
    expect(seatsOf(await ok(ben.get(path)))).toEqual(["Ana seated", "Ben left", "Cleo seated"]);

    await ok(ana.delete(`${path}/seats/${ana.id}`));
    const last = await ok(cleo.delete(`${path}/seats/me`));
    expect(typesOf(last.events)).toEqual(["left", "ended"]);
    expect(last.game).toMatchObject({ status: "ended", endReason: "quit" });
    await refused(ben.post(`${path}/seats`), 409, "game-ended");
  });

  test("only the host removes others or ends the game", async () => {
    const [{ path }, ana, ben, cleo] = await gameOfStrangers(app, games, ["Ana", "Ben", "Cleo"], { rules });
    await refused(ben.delete(`${path}/seats/${cleo.id}`), 403, "forbidden");
    await refused(ben.delete(`${path}/seats/${ana.id}`), 403, "forbidden");
    await refused(ben.post(`${path}/end`), 403, "forbidden");
    await refused(ana.delete(`${path}/seats/computer`), 404, "not-found");

    await ok(ana.delete(`${path}/seats/me`));
    expect((await ok(ana.post(`${path}/end`))).game.status).toBe("ended");
  });

  test.each(["seated", "left"])("a stranger who is removed while %s loses access, and the keys change", async (was) => {
    const [before, ana, ben] = await gameOfStrangers(app, games, ["Ana", "Ben"], { rules });
    const { path } = before;
    if (was === "left") await ok(ben.delete(`${path}/seats/me`));

    const { game, events } = await ok(ana.delete(`${path}/seats/${ben.id}`));

    expect(leaversIn(events)).toEqual([[ben.id, "removed"]]);
    await refused(ben.get(path), 404, "not-found");
    await refused(app.nobody.get(path).query({ watchKey: before.watchKey }), 404, "not-found");
    await refused(ben.get(`/v1/invites/${before.inviteCode}`), 404, "not-found");
    await refused(ben.post(`${path}/seats`, { inviteCode: before.inviteCode }), 404, "not-found");
    await refused(ben.post(`${path}/seats`, { inviteCode: game.inviteCode }), 403, "forbidden");
    const { id: playerId } = await manage(ben, "Ben again");
    await refused(ben.post(`${path}/seats`, { inviteCode: game.inviteCode, playerId }), 403, "forbidden");
    await refused(ana.delete(`${path}/seats/${ben.id}`), 404, "not-found");

    await ok(app.nobody.get(path).query({ watchKey: game.watchKey }));
    await ok((await app.signUp("Cleo")).post(`${path}/seats`, { inviteCode: game.inviteCode }));
    await ok(ana.post(`${path}/end`));
    expect((await ok(ben.get(games))).data).toEqual([]);
  });

  test("a stranger removed from a public game can only watch it", async () => {
    const [{ path }, ana, ben] = await gameOfStrangers(app, games, ["Ana", "Ben"], { rules, visibility: "public" });
    await ok(ana.delete(`${path}/seats/${ben.id}`));

    expect(await ok(ben.get(path))).toMatchObject({ inviteCode: null, watchKey: null });
    await refused(ben.post(`${path}/seats`), 403, "forbidden");
    await refused(ben.post(`${path}/rolls`), 403, "forbidden");
  });

  test("a seat that the host manages quits, keeps the keys and can come back", async () => {
    const ana = await app.signUp();
    const { path, seats, inviteCode } = await start(ana, games, { players: [{}, { name: "Ben" }], rules });
    const { playerId } = seats[1];

    const { game, events } = await ok(ana.delete(`${path}/seats/${playerId}`));

    expect([leaversIn(events), game.inviteCode]).toEqual([[[playerId, "quit"]], inviteCode]);
    expect(seatsOf((await ok(ana.post(`${path}/seats`, { playerId }))).game)).toEqual(["Ana seated", "Ben seated"]);
  });

  test(`a game has at most ${mostSeats} seats`, async () => {
    const ana = await app.signUp();
    const players = range(1, mostSeats).map((number) => ({ name: `Child ${number}` }));
    await refused(ana.post(games, { maxSeats: mostSeats + 1 }), 400, "invalid-request");
    await refused(ana.post(games, { players: [...players, {}] }), 400, "invalid-request");
    await refused(ana.post(games, { players, maxSeats: mostSeats - 1 }), 409, "game-full");
    expect((await ok(ana.get("/v1/players"))).data).toEqual([]);

    const game = await start(ana, games, { players });
    expect(game.maxSeats).toBe(mostSeats);
    await refused(ana.post(`${game.path}/seats`), 409, "game-full");
  });
});

test("a game seats 200 different players in its life, and those can still come back", async () => {
  const ana = await app.signUp();
  const [oneTooMany, ...ids] = await manageMany(ana, 201);
  const { path } = await start(ana, BEAT_THAT, { players: [{ playerId: ids[0] }] });
  const join = (playerId) => ok(ana.post(`${path}/seats`, { playerId }));
  async function visit(playerId) {
    await join(playerId);
    await ok(ana.delete(`${path}/seats/${playerId}`));
  }
  for (let first = 1; first < 170; first += 10) await Promise.all(ids.slice(first, first + 10).map(visit));
  await Promise.all(ids.slice(171).map(join));

  await refused(ana.post(`${path}/seats`, { playerId: oneTooMany }), 422, "limit-exceeded");
  expect((await join(ids[1])).game.seats.filter((seat) => seat.playerId !== "computer")).toHaveLength(200);
  expect((await ok(ana.post(`${path}/end`))).game.status).toBe("ended");
}, 120_000);

test("a seat comes back with its score, and plays from the next round", async () => {
  const [{ path }, ana, ben] = await gameOfStrangers(app, BEAT_THAT, ["Ana", "Ben"], {
    rules: { dice: 1 },
    loadedDice: [1, 6, 1, 2, 1],
  });
  await ok(ana.post(`${path}/rolls`));
  await ok(ben.post(`${path}/rolls`));
  await ok(ben.delete(`${path}/seats/me`));
  await ok(ana.patch(path, { rules: { arrange: "manual" } }));
  await ok(ana.post(`${path}/rolls`));

  const { game } = await ok(ben.post(`${path}/seats`));
  expect(game.seats[1]).toMatchObject({ playerId: ben.id, status: "seated", points: 1 });
  const { round } = (await ok(ana.post(`${path}/arrangements`, { number: 2 }))).game;
  expect([round.status, ...round.turns.map(({ playerId }) => playerId)]).toEqual(["done", ana.id, "computer"]);
});

test("two players betting at once both have their bets", async () => {
  const [game, ana, ben] = await gameOfStrangers(app, CRAPS, ["Ana", "Ben"]);

  await Promise.all(range(1, 10).flatMap(() => [bet(ana, game, "field", 3), bet(ben, game, "field", 5)]));

  const { bets } = await ok(ana.get(game.path));
  expect(Object.fromEntries(bets.map(({ playerId, amount }) => [playerId, amount]))).toEqual({
    [ana.id]: 30,
    [ben.id]: 50,
  });
  expect([await coinsOf(ana), await coinsOf(ben)]).toEqual([
    [970, 30],
    [950, 50],
  ]);
});
