import { createHash, createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { BEAT_THAT, CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();

describe.each([BEAT_THAT, CRAPS])("%s", (games) => {
  test("a new game is private, has its host seated, and is found at its Location", async () => {
    const ana = await app.signUp();
    const created = await ana.post(games);
    expect(created.status).toBe(201);
    expect(created.body).toMatchObject({
      id: expect.stringMatching(/^gam_/u),
      status: "open",
      visibility: "private",
      hostId: ana.id,
      loaded: false,
      version: 2,
    });
    expect(await ok(ana.get(created.headers.location))).toEqual(created.body);
    await refused((await app.signUp("Ben")).get(created.headers.location), 404, "not-found");
    await refused(ana.get(`${games === CRAPS ? BEAT_THAT : CRAPS}/${created.body.id}`), 404, "not-found");
  });

  test("games are listed newest first, page by page, and by status and externalId", async () => {
    const ana = await app.signUp();
    const ids = [];
    for (const externalId of ["a", "b", "c", "d", "e"]) ids.unshift((await start(ana, games, { externalId })).id);
    await ok(ana.post(`${games}/${ids[1]}/end`));
    const list = async (query) => (await everyItem(ana, `${games}${query}`, 2)).map((game) => game.id);
    expect([await list(""), await list("?status=ended"), await list("?externalId=a")]).toEqual([
      ids,
      [ids[1]],
      [ids[4]],
    ]);
    expect(await refused(ana.post(games, { externalId: "a" }), 409, "external-id-taken")).toMatchObject({ id: ids[4] });
    await ok(ana.post(games, { externalId: "d" }));
  });

  test("the events that were answered are the events that are stored, however they are paged", async () => {
    const ana = await app.signUp();
    const { path } = await start(ana, games);
    const answered = [];
    for (const route of ["rolls", "rolls", "rolls", "end"])
      answered.push(...(await ok(ana.post(`${path}/${route}`))).events);
    for (const limit of [1, 3, 500]) expect(await everyItem(ana, `${path}/events?after=2`, limit)).toEqual(answered);
    const events = await everyItem(ana, `${path}/events`);
    expect(events.map((event) => event.seq)).toEqual(
      Array.from({ length: (await ok(ana.get(path))).version }, (_, index) => index + 1),
    );
    expect(await ok(ana.get(`${path}/events?after=9999`))).toEqual({ data: [], nextCursor: null });
  });

  test("of ten actions at one version, one happens", async () => {
    const ana = await app.signUp();
    const { path, version } = await start(ana, games);
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => ana.post(`${path}/rolls`, { ifVersion: version })),
    );
    const now = await ok(ana.get(path));
    expect(answers.filter(({ status }) => status !== 200).map(({ body }) => [body.code, body.version])).toEqual(
      Array.from({ length: 9 }, () => ["stale-version", now.version]),
    );
  });

  test("each roll follows from the seed that was committed to before it", async () => {
    const ana = await app.signUp();
    let game = await start(ana, games);
    const { path } = game;
    for (const [index, clientSeeds] of [["lucky"], [], ["A_b-9"]].entries()) {
      const { events, game: after } = await ok(ana.post(`${path}/rolls`, { clientSeed: clientSeeds[0] }));
      const drawn = events.find((event) => event.type === "drawn");
      const seed = Buffer.from(drawn.serverSeed, "hex");
      expect(createHash("sha256").update(seed).digest("hex")).toBe(game.commitment);
      expect(drawn).toMatchObject({ draw: index + 1, sides: 6, clientSeeds, nextCommitment: after.commitment });

      const bytes = createHmac("sha256", seed)
        .update(`${game.id}:${index + 1}:${clientSeeds.join()}:0`)
        .digest();
      const dice = events.flatMap((event) => event.dice ?? []);
      expect(dice).toEqual(
        [...bytes]
          .filter((byte) => byte < 252)
          .map((byte) => (byte % 6) + 1)
          .slice(0, Math.max(2, dice.length)),
      );
      game = after;
    }
  });

  test("loaded dice must fit, and need the setting", async () => {
    await refused((await app.signUp()).post(games, { loadedDice: [1, 7] }), 400, "invalid-request");
    const strict = await startApp({ ALLOW_LOADED_DICE: "" });
    await refused((await strict.signUp()).post(games, { loadedDice: [1] }), 403, "loaded-dice-disabled");
  });

  test("a game that is refused leaves no player or account behind", async () => {
    const ana = await app.signUp();
    await refused(ana.post(games, { maxSeats: 1, players: [{ name: "Ben" }, { name: "Cleo" }] }), 409, "game-full");
    await refused(ana.post(games, { players: [{}, { playerId: ana.id }] }), 409, "already-seated");
    for (const list of [games, "/v1/players", "/v1/accounts"]) expect(await everyItem(ana, list)).toEqual([]);
  });
});

test("a draw takes each caller's latest seed, the latest last", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const { path, inviteCode } = await start(ana, CRAPS);
  const bets = [{ type: "field", amount: 1 }];
  await ok(ana.post(`${path}/bets`, { bets, clientSeed: "ana-1" }));
  await ok(ben.post(`${path}/seats`, { inviteCode, clientSeed: "ben-1" }));
  await refused(ben.post(`${path}/rolls`, { clientSeed: "ben-refused" }), 409, "not-your-turn");
  const { events } = await ok(ana.post(`${path}/rolls`, { clientSeed: "ana-2" }));
  expect(events[0].clientSeeds).toEqual(["ben-1", "ana-2"]);
});

test("the manager of a host without a seat may do whatever the host may", async () => {
  const [ana, cleo, dev] = await Promise.all(["Ana", "Cleo", "Dev"].map((name) => app.signUp(name)));
  const ben = await ok(ana.post("/v1/players", { name: "Ben", managed: true }));
  const host = app.as((await ok(ana.post(`/v1/players/${ben.id}/tokens`))).token);
  const { path, inviteCode } = await start(host, BEAT_THAT, { players: [] });
  for (const guest of [cleo, dev]) await ok(guest.post(`${path}/seats`, { inviteCode }));

  await ok(ana.patch(path, { rules: { dice: 3 } }));
  await ok(ana.delete(`${path}/seats/${dev.id}`));
  expect((await ok(ana.post(`${path}/rounds`))).game.round.turn.playerId).toBe(cleo.id);
  expect((await ok(ana.post(`${path}/end`))).game).toMatchObject({ hostId: ben.id, status: "ended" });
});
