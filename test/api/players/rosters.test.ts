import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { openStream, range } from "../../support/calls/stream.js";
import { manage, withNewToken } from "../../support/scenes/tables.js";
import { openWire, requestText } from "../../support/calls/wire.js";

const app = await startApp();
const send = (teacher, players) => teacher.post("/v1/players/imports", { players });

test("an import adds and updates players, and answers in the order sent", async () => {
  const teacher = await app.signUp();
  const [ana, ben, cleo] = await Promise.all(
    ["Ana", "Ben", "Cleo"].map((name) => manage(teacher, name, { externalId: name, group: "Red" })),
  );
  const { data } = await ok(
    send(teacher, [
      { name: "Dev", externalId: "Dev", group: "Blue" },
      { name: "Cleo", externalId: "Cleo", group: "Blue" },
      { name: "Eli" },
      { name: "Anna", externalId: "Ana" },
      { name: "Ben", externalId: "Ben", group: null },
    ]),
  );
  expect(data).toMatchObject([
    { name: "Dev", externalId: "Dev", group: "Blue", managerId: teacher.id },
    { ...cleo, group: "Blue" },
    { name: "Eli", externalId: null, group: null },
    { ...ana, name: "Anna" },
    { ...ben, group: null },
  ]);
  expect(new Set(await everyItem(teacher, "/v1/players"))).toEqual(new Set(data));
  for (const board of ["craps", "coins"]) {
    const blue = await everyItem(teacher, `/v1/leaderboards/${board}?group=Blue`);
    expect(blue.map(({ name }) => name)).toEqual(["Dev", "Cleo"]);
  }
});

test("one wrong player refuses them all, and is pointed at", async () => {
  const teacher = await app.signUp();
  const ana = { name: "Ana", externalId: "1" };
  for (const [wrong, pointer] of [
    [{ name: " " }, "/players/1/name"],
    [{ name: "Ben", externalId: "1" }, "/players/1/externalId"],
  ])
    expect((await refused(send(teacher, [ana, wrong]), 400, "invalid-request")).errors).toMatchObject([{ pointer }]);
  expect(await everyItem(teacher, "/v1/players")).toEqual([]);
});

test("500 players fit with every field at its longest, and 501 do not", async () => {
  const teacher = await app.signUp();
  const players = range(100, 600).map((number) => ({
    name: "🎲".repeat(100),
    group: "🎲".repeat(100),
    externalId: `${number}${"🎲".repeat(197)}`,
  }));
  await refused(send(teacher, players), 400, "invalid-request");
  expect((await ok(send(teacher, players.slice(1)))).data).toMatchObject(players.slice(1));
});

test("a household's long imports go one at a time, past those that are abandoned, and hold up nothing else", async () => {
  const [teacher, other] = [await app.signUp(), await app.signUp()];
  const roster = (name) => range(1, 400).map(() => ({ name }));
  const text = (name) =>
    requestText("POST", "/v1/players/imports", { token: teacher.token, body: { players: roster(name) } });
  const names = async () => [...new Set((await everyItem(teacher, "/v1/players")).map(({ name }) => name))];
  const wires = [];
  for (const sent of [text("Ana").slice(0, -5), text("Nobody").slice(0, -5), text("Ben")]) {
    wires.push(await openWire(app, sent));
    await ok(send(other, roster("Cleo")));
  }
  wires[1].socket.destroy();
  await ok(send(teacher, [{ name: "Dev" }]));
  expect(await names()).toEqual(["Dev"]);

  wires[0].socket.write(text("Ana").slice(-5));
  await ok(send(teacher, roster("Eli")));
  expect(await names()).toEqual(["Dev", "Ana", "Ben", "Eli"]);
});

test("a long import with a compressed answer draws no warning from Node", async () => {
  const warnings = [];
  const note = (warning) => warnings.push(warning.message);
  process.on("warning", note);
  await ok(
    send(
      await app.signUp(),
      range(1, 400).map(() => ({ name: "Ana" })),
    ),
  ).finally(() => process.off("warning", note));
  expect(warnings).toEqual([]);
});

test("an import of over 1 MB is refused", async () => {
  const teacher = await app.signUp();
  await refused(send(teacher, [{ name: "x".repeat(1_100_000) }]), 413, "too-large");
  await ok(send(teacher, [{ name: "Ana" }]));
});

test("a repeat adds nobody, and has the names of its time, except those erased since", async () => {
  const teacher = await app.signUp();
  const repeat = () => ok(send(teacher, [{ name: "Ana" }, { name: "Ben" }]).set("Idempotency-Key", "class"));
  const first = await repeat();
  const [ana, ben] = first.data;
  await ok(teacher.patch(`/v1/players/${ana.id}`, { name: "Anna" }));
  expect(await repeat()).toEqual(first);
  await ok(teacher.delete(`/v1/players/${ben.id}`));
  expect((await repeat()).data.map(({ name }) => name)).toEqual(["Ana", "Deleted player"]);
});

test("the operator finds a player, ends its public game and erases it with its players", async () => {
  const { operator } = app;
  const ana = await app.signUp("A rude name");
  const ben = await manage(ana, "Ben", { externalId: "only-ben", group: "Only Ben" });
  const game = await start(ana, CRAPS, { visibility: "public" });
  await ok(ana.post(`${game.path}/bets`, { bets: [{ type: "pass", amount: 10 }] }));
  const stream = await openStream(await withNewToken(app, ana, ben.id), "/v1/stream");
  const listed = async () =>
    (await everyItem(operator, "/v1/players")).filter(({ id }) => [ana.id, ben.id].includes(id));
  expect(await listed()).toEqual([await ok(operator.get(`/v1/players/${ana.id}`)), ben]);
  for (const filter of ["externalId=only-ben", "group=Only Ben"])
    expect(await everyItem(operator, `/v1/players?${filter}`)).toEqual([ben]);

  await refused(operator.delete(`/v1/players/${ana.id}`), 409, "player-seated");
  expect((await ok(operator.post(`${game.path}/end`))).game).toMatchObject({
    status: "ended",
    bets: [],
    inviteCode: null,
  });
  for (const _ of range(1, 2)) await ok(operator.delete(`/v1/players/${ana.id}`).set("Idempotency-Key", "erase"));
  expect(await listed()).toEqual([]);
  expect(await stream.closed).toBe(true);
});
