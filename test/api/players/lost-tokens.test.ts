import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { dicehallHere } from "../../support/servers/command.js";
import { CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { dicehall } from "../../support/servers/process.js";
import { openStream } from "../../support/calls/stream.js";

const app = await startApp();
const token = (...args) => dicehallHere(["token", ...args], { DATABASE_URL: app.databaseUrl });
const ownerOf = async ({ stdout }) => (await ok(app.as(stdout.trim()).get("/v1/players/me"))).id;

test("a name gives a token, alone on stdout, and the old one still works", async () => {
  const zoe = await app.signUp("Zoë");
  const ran = await dicehall(["token", "Zoë"], { DATABASE_URL: app.databaseUrl });
  expect(ran).toMatchObject({ code: 0, stdout: expect.stringMatching(/^dh_[\w-]+\n$/u) });
  expect(await ownerOf(ran)).toBe(zoe.id);
  await ok(zoe.get("/v1/players/me"));
});

test("an id wins over a name that imitates it", async () => {
  const ana = await app.signUp("Ana");
  await app.signUp(ana.id);
  expect(await ownerOf(await token(ana.id))).toBe(ana.id);
});

test("a name that several have lists their ids, and gives no token", async () => {
  const ben = await app.signUp("Ben");
  const junior = await ok(ben.post("/v1/players", { name: "Ben", managed: true }));
  const { code, stdout, stderr } = await token("Ben");
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(new RegExp(`${ben.id} .*\n +${junior.id} .* managed by ${ben.id}`, "u"));
});

test("a deleted player gets none", async () => {
  const cleo = await app.signUp("Cleo");
  await ok(cleo.delete("/v1/players/me"));
  for (const ran of [await token(cleo.id), await token("Deleted player")])
    expect(ran).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("No player has that") });
});

test("at the limit it points to --revoke, which replaces the others", async () => {
  const dev = await app.signUp("Dev");
  for (let count = 1; count < 100; count++) await ok(dev.post("/v1/players/me/tokens"));
  expect(await token(dev.id)).toMatchObject({ code: 1, stderr: expect.stringContaining("Add --revoke") });
  expect(await ownerOf(await token(dev.id, "--revoke"))).toBe(dev.id);
  await refused(dev.get("/v1/players/me"), 401, "unauthenticated");
});

test("--revoke closes the streams of the revoked tokens, and no others", async () => {
  const [eve, fay] = [await app.signUp("Eve"), await app.signUp("Fay")];
  const [stolen, other] = [await start(eve, CRAPS), await start(fay, CRAPS)];
  const streams = [await openStream(eve, `${stolen.path}/stream`), await openStream(fay, `${other.path}/stream`)];
  await streams[0].reach(stolen.version);

  await token(eve.id, "--revoke");

  expect(await streams[0].closed).toBe(true);
  const { game } = await ok(fay.post(`${other.path}/end`));
  await streams[1].reach(game.version);
});
