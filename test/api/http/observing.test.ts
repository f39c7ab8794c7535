import { describe, expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { ok, OPERATOR_KEY, refused } from "../../support/calls/http.js";
import { roll, seatPlayer, sendRoll } from "../../support/calls/load.js";
import { eventually, openStream } from "../../support/calls/stream.js";
import { openWire, requestText } from "../../support/calls/wire.js";

const app = await startApp();
const linesOf = ({ log }) => log.map((line) => JSON.parse(line));

/** The one line that is logged for an answer. */
function lineFor({ headers }) {
  return eventually(() => {
    const lines = linesOf(app).filter(({ requestId }) => requestId === headers["x-request-id"]);
    expect(lines).toHaveLength(1);
    return lines[0];
  });
}

describe("the log", () => {
  test("has one line for a request, under the id that its answer carries", async () => {
    const table = await seatPlayer(app);
    const answer = await sendRoll(app, table).set("X-Request-Id", "forged");
    expect(answer.headers["x-request-id"]).toMatch(/^[0-9a-f-]{36}$/u);
    expect(await lineFor(answer)).toMatchObject({
      level: 30,
      method: "POST",
      route: "/v1/craps/games/:id/rolls",
      id: table.game.id,
      by: table.player.id,
      status: 200,
      ms: expect.any(Number),
    });
  });

  test.each([
    ["/v1/players/me", { status: 401, code: "unauthenticated", by: "nobody" }],
    ["/nowhere", { status: 404, code: "not-found", route: "none" }],
    ["/v1/players/%zz", { status: 400, code: "invalid-request" }],
  ])("has one for the problem at %s", async (path, line) => {
    expect(await lineFor(await app.nobody.get(path))).toMatchObject(line);
  });

  test("has one for a stream when it closes, and one for a client that leaves unanswered", async () => {
    const { player, game } = await seatPlayer(app);
    const stream = await openStream(player, `${game.path}/stream`);
    stream.close();
    expect(await lineFor(stream)).toMatchObject({ route: "/v1/craps/games/:id/stream", status: 200 });

    const text = requestText("POST", "/v1/players", { body: { name: "Gone" }, headers: { Expect: "100-continue" } });
    const wire = await openWire(app, text.slice(0, -3));
    await eventually(() => expect(wire.received).toContain("100 Continue"));
    wire.socket.resetAndDestroy();
    await eventually(() => expect(linesOf(app).at(-1)).toMatchObject({ route: "/v1/players", status: 499 }));
  });

  test("holds no token, key, code or name", async () => {
    const { player, game } = await seatPlayer(app, { name: "Secret table" });
    await ok(app.nobody.get(game.path).query({ watchKey: game.watchKey }));
    await ok(player.get(`/v1/invites/${game.inviteCode}`));
    await app.nobody.get(`/nowhere/${player.token}`);
    await lineFor(await app.operator.get("/metrics"));
    for (const secret of [player.token, OPERATOR_KEY, game.watchKey, game.inviteCode, game.name, player.name])
      expect(app.log.join("")).not.toContain(secret);
  });

  test("at LOG_LEVEL=warn has only the requests that the server failed", async () => {
    const quiet = await startApp({ LOG_LEVEL: "warn" });
    await refused(quiet.nobody.get("/nowhere"), 404, "not-found");
    await quiet.hall.store.queue.close();
    await refused(quiet.nobody.post("/v1/players", { name: "Ana" }), 503, "unavailable");
    await eventually(() =>
      expect(linesOf(quiet).filter((line) => "requestId" in line)).toMatchObject([
        { level: 50, status: 503, error: "The server is stopping" },
      ]),
    );
  });
});

describe("/metrics", () => {
  async function read({ operator }) {
    const { text } = await operator.get("/metrics").expect("Content-Type", /^text\/plain;.*version=0\.0\.4/u);
    const samples = text.split("\n").filter((line) => /^\w/u.test(line));
    return Object.fromEntries(samples.map((line) => [line.replace(/ \S+$/u, ""), Number(line.split(" ").at(-1))]));
  }

  test("is for the operator alone", async () => {
    await refused(app.nobody.get("/metrics"), 401, "unauthenticated");
    const { detail } = await refused((await app.signUp()).get("/metrics"), 403, "forbidden");
    expect(detail).toContain("OPERATOR_KEY");
    await refused((await startApp({ OPERATOR_KEY: "" })).operator.get("/metrics"), 401, "unauthenticated");
  });

  test("counts requests by their route's pattern, commits, writes and streams", async () => {
    const fresh = await startApp();
    const table = await seatPlayer(fresh);
    const stream = await openStream(table.player, `${table.game.path}/stream`);
    await roll(fresh, table);
    await roll(fresh, table);
    for (const path of ["/one", "/two"]) await fresh.nobody.get(path);

    const metrics = await read(fresh);
    expect(metrics).toMatchObject({
      'dicehall_request_seconds_count{method="POST",route="/v1/craps/games/:id/rolls",status="200"}': 2,
      'dicehall_request_seconds_count{method="GET",route="none",status="404"}': 2,
      // One is the start's own.
      dicehall_commits_total: 6,
      dicehall_committed_writes_total: 6,
      dicehall_unavailable_writes_total: 0,
      dicehall_queue_depth: 0,
      dicehall_open_streams: 1,
    });
    expect(metrics.process_resident_memory_bytes).toBeGreaterThan(0);
    stream.close();
    await eventually(async () =>
      expect(await read(fresh)).toMatchObject({ dicehall_open_streams: 0, dicehall_commits_total: 6 }),
    );
  });
});
