import { describe, expect, test, vi } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { eventually, range } from "../../support/calls/stream.js";
import { openWire, requestText } from "../../support/calls/wire.js";

const WRONG_CODE = "/v1/invites/0000000000";
const ODDS = "/v1/beat-that/odds?toBeat=43";

/** The statuses of `count` requests, sent one after another. */
async function statuses(count, send) {
  const seen = [];
  for (const index of range(0, count - 1)) seen.push((await send(index)).status);
  return seen;
}

const times = (count, status) => range(1, count).map(() => status);
const signUp = (app) => app.nobody.post("/v1/players", { name: "Ana" });

async function expectLimited(sent) {
  const { retryAfter } = await refused(sent, 429, "rate-limited");
  expect(retryAfter).toBeGreaterThanOrEqual(1);
  expect(retryAfter).toBeLessThanOrEqual(60);
  expect((await sent).headers["retry-after"]).toBe(String(retryAfter));
  return retryAfter;
}

test("all of one player's tokens share a limit, which touches nobody else and ends when it says", async () => {
  const app = await startApp({ RATE_LIMIT: "6" });
  const [ana, bo] = [await app.signUp(), await app.signUp("Bo")];
  const { token } = await ok(ana.post("/v1/players/me/tokens"));
  const devices = [ana, app.as(token)];
  expect(await statuses(5, (index) => devices[index % 2].get("/v1/players/me"))).toEqual(times(5, 200));
  await expectLimited(devices[1].get("/v1/players/me"));
  const retryAfter = await expectLimited(ana.patch("/v1/players/me", { name: "Late" }));
  for (const other of [bo, app.nobody, app.operator]) await ok(other.get(ODDS));

  const now = Date.now.bind(Date);
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + retryAfter * 1000);
  const later = await ana.get("/v1/players/me");
  clock.mockRestore();
  expect(later.body).toMatchObject({ name: "Ana" });
});

test("callers without a token are limited by address, but never on the health checks", async () => {
  const { nobody } = await startApp({ RATE_LIMIT: "3" });
  expect(await statuses(4, () => nobody.get(ODDS))).toEqual([200, 200, 200, 429]);
  for (const path of ["/healthz", "/readyz"]) expect(await statuses(4, () => nobody.get(path))).toEqual(times(4, 200));
});

describe("with the default limits", () => {
  test("one address signs up 120 players a minute, and managers and the operator add more", async () => {
    const app = await startApp({ RATE_LIMIT: "" });
    const teacher = await app.signUp();
    await Promise.all(range(2, 120).map(() => ok(signUp(app))));
    await expectLimited(signUp(app));
    await expectLimited(teacher.post("/v1/players", { name: "Bo", managed: false }));
    await ok(teacher.post("/v1/players", { name: "Bo", managed: true }));
    expect(await ok(app.operator.post("/v1/players", { name: "Cy" }))).toHaveProperty("token");
  });

  test("a class behind one address joins and plays, despite mistyped codes and a tablet with a dead token", async () => {
    const app = await startApp({ RATE_LIMIT: "" });
    const teacher = await app.signUp();
    const game = await start(teacher, "/v1/beat-that/games");
    expect(await statuses(60, () => app.as("revoked").get(game.path))).toEqual(times(60, 401));
    await expectLimited(app.as("revoked").get(game.path));

    await Promise.all(
      range(1, 35).map(async () => {
        const pupil = await app.signUp();
        await refused(pupil.get(WRONG_CODE), 404, "not-found");
        await ok(pupil.get(`/v1/invites/${game.inviteCode}`));
        await ok(pupil.post(`${game.path}/seats`, { inviteCode: game.inviteCode }));
      }),
    );
    expect((await ok(teacher.post(`${game.path}/rolls`))).game.seats).toHaveLength(37);
  });

  test("after 60 wrong codes from an address, a right one must wait too", async () => {
    const app = await startApp({ RATE_LIMIT: "" });
    const [host, ...guessers] = [await app.signUp(), await app.signUp(), await app.signUp()];
    const { path, inviteCode } = await start(host, CRAPS);
    const guess = (index) =>
      index % 2 === 0 ? guessers[0].get(WRONG_CODE) : guessers[1].post(`${path}/seats`, { inviteCode: "0000000000" });
    expect(await statuses(60, guess)).toEqual(times(60, 404));
    await expectLimited(guessers[0].get(`/v1/invites/${inviteCode}`));
    await expectLimited(guessers[1].post(`${path}/seats`, { inviteCode }));
    await ok(host.get(path));
  });
});

test("RATE_LIMIT=0 turns all of it off", async () => {
  const app = await startApp({ RATE_LIMIT: "0" });
  const ana = await app.signUp();
  await Promise.all(range(1, 121).map(() => ok(signUp(app))));
  expect(await statuses(61, () => app.as("wrong").get("/v1/players/me"))).toEqual(times(61, 401));
  expect(await statuses(61, () => ana.get(WRONG_CODE))).toEqual(times(61, 404));
});

describe("X-Forwarded-For", () => {
  const apart = [200, 200, 200];
  const together = [200, 200, 429];

  test.each([
    ["is ignored by default", "", (n) => `192.0.2.${n}`, together],
    ["tells a trusted proxy's clients apart", "true", (n) => `192.0.2.${n}`, apart],
    [
      "counts only what the proxy added, not what the client wrote",
      "true",
      (n) => `192.0.2.${n}, 198.51.100.1`,
      together,
    ],
    ["is followed through listed proxies", "loopback, 198.51.100.0/24", (n) => `192.0.2.${n}, 198.51.100.1`, apart],
    ["is ignored from a peer that is not listed", "198.51.100.1", (n) => `192.0.2.${n}`, together],
    ["counts an IPv6 /64 as one address", "true", (n) => `2001:db8::${n}`, together],
    ["counts an address on any port as one", "true", (n) => `192.0.2.1:5000${n}`, together],
    ["counts an IPv6 address on any port as one", "true", (n) => `[2001:db8::${n}]:5000${n}`, together],
    ["counts a mapped address with a port as one", "true", (n) => `::ffff:192.0.2.1:5000${n}`, together],
    [
      "reads an address however it is written",
      "true",
      (n) => ["[::ffff:192.0.2.1]", "192.0.2.1:80", "192.0.2.1"][n - 1],
      together,
    ],
    ["tells addresses with ports apart", "true", (n) => `[2001:db8:${n}::1]:443`, apart],
    ["knows a listed proxy with a port", "loopback, 198.51.100.1", (n) => `192.0.2.${n}:1, 198.51.100.1:443`, apart],
  ])("%s", async (_, TRUST_PROXY, header, expected) => {
    const { nobody } = await startApp({ RATE_LIMIT: "2", TRUST_PROXY });
    expect(await statuses(3, (index) => nobody.get(ODDS).set("X-Forwarded-For", header(index + 1)))).toEqual(expected);
  });
});

test.each(["", "true", "loopback"])(
  "with TRUST_PROXY=%s, a reset connection is no failure, and is limited",
  async (TRUST_PROXY) => {
    const app = await startApp({ RATE_LIMIT: "2", TRUST_PROXY });
    // Some are read before the reset arrives, and count against their own address.
    for (const count of range(1, 6)) {
      const { socket } = await openWire(app, requestText("GET", ODDS));
      socket.resetAndDestroy();
      await eventually(() => expect(app.log.filter((line) => line.includes("requestId"))).toHaveLength(count));
    }
    const lines = app.log.map((line) => JSON.parse(line));
    expect(lines.filter(({ level }) => level > 30)).toEqual([]);
    expect(lines.map(({ code }) => code)).toContain("rate-limited");
  },
);
