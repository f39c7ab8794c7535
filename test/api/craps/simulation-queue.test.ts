import { expect, test, vi } from "vitest";
import { MAX_RUNS, MAX_RUNS_PER_OWNER } from "../../../src/simulation/queue.js";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { requestFor, SIMULATIONS } from "../../support/scenes/simulation.js";

const SMALL = requestFor("passLine");
/** One session with the most bets and rolls, whose stakes never repeat: several of them take minutes, far longer than a test may. */
const LONG = requestFor(
  Array.from({ length: 40 }, (_, index) => ({
    type: "field",
    amount: index + 1,
    afterWin: "press",
    afterLoss: "keep",
  })),
  { bankroll: 1e12, rolls: 10_000_000 },
);

/** Sends one more than a player may run. Once that one is turned away, the others are known to be running. */
async function fillShareOf(player) {
  const leaving = new AbortController();
  const answers = Array.from({ length: MAX_RUNS_PER_OWNER + 1 }, () =>
    fetch(player.url + SIMULATIONS, {
      method: "POST",
      headers: { authorization: `Bearer ${player.token}`, "content-type": "application/json" },
      body: JSON.stringify(LONG),
      signal: leaving.signal,
    }),
  );
  const first = await Promise.race(answers);
  expect([first.status, first.headers.get("retry-after")]).toEqual([503, "1"]);
  return { answers, leave: () => leaving.abort() };
}

test("one household cannot hold up other simulations, or play, and its runs stop when it leaves", async () => {
  const app = await startApp();
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const child = await ok(ana.post("/v1/players", { name: "Cleo", managed: true }));
  const cleo = app.as((await ok(ana.post(`/v1/players/${child.id}/tokens`))).token);
  const { leave } = await fillShareOf(ana);

  await refused(cleo.post(SIMULATIONS, SMALL), 503, "unavailable");
  expect((await ok(ben.post(SIMULATIONS, SMALL))).rolls).toBe(100);
  await ok(app.nobody.get("/healthz"));
  const { path } = await start(ana, CRAPS);
  await ok(ana.post(`${path}/wagers`, { amount: 10 }));
  await refused(ana.post(SIMULATIONS, SMALL), 503, "unavailable");

  leave();
  const allAtOnce = () =>
    Promise.all(Array.from({ length: MAX_RUNS_PER_OWNER }, () => ok(ana.post(SIMULATIONS, SMALL))));
  await vi.waitFor(allAtOnce, { timeout: 30_000, interval: 200 });
  expect(app.log.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  await app.close();
});

test("a full queue turns everyone away, and a stopping server answers what is in it", async () => {
  const app = await startApp();
  const answers = [];
  for (let runs = 0; runs < MAX_RUNS; runs += MAX_RUNS_PER_OWNER)
    answers.push(...(await fillShareOf(await app.signUp())).answers);

  const { detail } = await refused((await app.signUp()).post(SIMULATIONS, SMALL), 503, "unavailable");
  expect(detail).toContain(`${MAX_RUNS} simulations`);

  const problems = Promise.all(answers.map(async (answer) => (await answer).json()));
  await app.close();
  const stopped = (await problems).filter((problem) => problem.status === 503 && problem.detail.includes("stopping"));
  expect(stopped).toHaveLength(MAX_RUNS);
});
