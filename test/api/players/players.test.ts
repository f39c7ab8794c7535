import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();

test("a sign-up shows its token once", async () => {
  const created = await app.nobody.post("/v1/players", { name: "  Ana " });
  const { token, ...player } = created.body;
  expect([created.status, created.headers.location]).toEqual([201, `/v1/players/${player.id}`]);
  expect(player).toEqual({
    id: expect.stringMatching(/^plr_/u),
    name: "Ana",
    managerId: null,
    externalId: null,
    group: null,
    createdAt: expect.stringMatching(/^\d{4}-.*Z$/u),
    stats: { beatThat: { rounds: 0, points: 0, arranged: 0, arrangedBest: 0 }, craps: { wagered: 0, net: 0 } },
  });
  expect(await ok(app.as(token).get("/v1/players/me"))).toEqual(player);
});

test.each([
  "李小龙",
  "Зоя",
  "مريم",
  "می\u200Cنا",
  "Zoë O'Neil",
  "👩‍👩‍👧",
  "🎲".repeat(40),
  '"; DROP TABLE "Player"; --',
  "<b>Ana</b>",
])("%s is a name", async (name) => {
  const player = await app.signUp(name);
  expect((await start(player, CRAPS)).seats[0].name).toBe(name);
});

test.each(["", "   ", "a".repeat(101), "A\nB", "A\u0000", "\u001B[31m", "A\uD800", "A\u202EB", 7, null])(
  "%j is not a name",
  async (name) => {
    expect((await refused(app.nobody.post("/v1/players", { name }), 400, "invalid-request")).errors[0].pointer).toBe(
      "/name",
    );
  },
);

test("a manager adds, finds and changes its players, who manage nobody", async () => {
  const ana = await app.signUp();
  const ben = await ok(ana.post("/v1/players", { name: "Ben", managed: true, externalId: "17", group: "Red" }));
  const cleo = await ok(ana.post("/v1/players", { name: "Cleo", managed: true }));
  expect([ben.managerId, ben.token]).toEqual([ana.id, undefined]);
  expect(await everyItem(ana, "/v1/players", 1)).toEqual([ben, cleo]);
  for (const query of ["externalId=17", "group=Red"])
    expect(await everyItem(ana, `/v1/players?${query}`)).toEqual([ben]);
  expect(
    await refused(ana.post("/v1/players", { name: "Dev", managed: true, externalId: "17" }), 409, "external-id-taken"),
  ).toMatchObject({ id: ben.id });
  expect(await ok(ana.patch(`/v1/players/${ben.id}`, { name: "Benji", group: null }))).toEqual({
    ...ben,
    name: "Benji",
    group: null,
  });

  const { token } = await ok(ana.post(`/v1/players/${ben.id}/tokens`));
  await refused(app.as(token).post("/v1/players", { name: "Eve", managed: true }), 403, "forbidden");
  await refused(app.as(token).get(`/v1/players/${ana.id}`), 404, "not-found");
});

test("a sign-up and a managed player cannot be confused", async () => {
  const ana = await app.signUp();
  await refused(ana.post("/v1/players", { name: "Ben" }), 400, "invalid-request");
  await refused(app.nobody.post("/v1/players", { name: "Ben", group: "Red" }), 400, "invalid-request");
  await refused(app.nobody.post("/v1/players", { name: "Ben", managed: true }), 401, "unauthenticated");
  expect(await ok(ana.post("/v1/players", { name: "Ben", managed: false }))).toMatchObject({
    managerId: null,
    token: expect.any(String),
  });
});

test("with sign-up closed, only the operator signs players up", async () => {
  const closed = await startApp({ SIGNUP: "closed" });
  await refused(closed.nobody.post("/v1/players", { name: "Ana" }), 403, "signup-closed");
  const ana = closed.as((await ok(closed.operator.post("/v1/players", { name: "Ana" }))).token);
  await refused(ana.post("/v1/players", { name: "Ben", managed: false }), 403, "signup-closed");
  await ok(ana.post("/v1/players", { name: "Ben", managed: true }));
});
