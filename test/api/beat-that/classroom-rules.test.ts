import { expect, test } from "vitest";
import { Verifier } from "../../../src/client/index.js";
import { startApp } from "../../support/servers/app.js";
import { auditOf } from "../../support/servers/audit.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";

const app = await startApp();
const ana = await app.signUp();
const CLOSEST = { goal: "closest", target: 50 };

test("a 0 may come first in a number made by hand", async () => {
  const rules = { dice: 3, sides: 10, goal: "lowest", arrange: "manual" };
  const { path } = await start(ana, BEAT_THAT, { rules, loadedDice: [0, 4, 7, 0, 0, 0] });
  await ok(ana.post(`${path}/rolls`));
  const { detail } = await refused(ana.post(`${path}/arrangements`, { number: 4 }), 422, "not-an-arrangement");
  expect(detail).toBe("4 cannot be made from 0, 4 and 7. Use each die once, such as 47.");
  expect((await ok(ana.post(`${path}/arrangements`, { number: 47 }))).game.round).toMatchObject({
    turns: [{ number: 47, best: 47 }, { number: 0 }],
    toBeat: 0,
    winners: ["computer"],
  });
});

test("fair ten-sided dice show 0 to 9, verify, and pass the audit", async () => {
  const players = Array.from({ length: 40 }, (_, index) => ({ name: `Pupil ${index}` }));
  const rules = { dice: 10, sides: 10, goal: "closest", target: 5_555_555_555 };
  const { path } = await start(ana, BEAT_THAT, { players, rules });
  const { game } = await ok(ana.post(`${path}/rounds`));
  expect(new Set(game.round.turns.flatMap(({ dice }) => dice))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));

  const verifier = new Verifier();
  for (const event of (await ok(ana.get(`${path}/events?limit=500`))).data) verifier.check(event);
  expect(verifier.finish()).toMatchObject({ rolls: 41, verified: true });
  expect((await auditOf(app.databaseUrl)).faults).toEqual([]);
});

test.each([
  [BEAT_THAT, { rules: { sides: 10 }, loadedDice: [10] }, "shows 10, but the dice have 10 sides, from 0 to 9"],
  [BEAT_THAT, { loadedDice: [0] }, "shows 0, but the dice have 6 sides, from 1 to 6"],
  [CRAPS, { loadedDice: [0] }, "shows 0"],
  [BEAT_THAT, { rules: { goal: "closest" } }, 'rules/target: The goal "closest" needs a target'],
  [BEAT_THAT, { rules: { target: 0 } }, 'rules/target: A target is for the goal "closest"'],
  [BEAT_THAT, { rules: { points: 0 } }, "rules/points"],
])("%s refuses %j", async (games, body, words) => {
  expect((await refused(ana.post(games, body), 400, "invalid-request")).detail).toContain(words);
});

test("numbers that are equally near the target tie", async () => {
  const body = { players: [{}, { name: "Ben" }], rules: CLOSEST, loadedDice: [6, 4, 1, 6, 4, 5] };
  const { path } = await start(ana, BEAT_THAT, body);
  const { game, events } = await ok(ana.post(`${path}/rounds`));
  expect(events[0]).toMatchObject({ ...CLOSEST, text: "Round 1: make the closest number to 50." });
  expect(game.round).toMatchObject({
    turns: [{ number: 46 }, { number: 61 }, { number: 54 }],
    winners: [ana.id, "computer"],
  });
});

test("a round keeps its goal and target while the rules change", async () => {
  const { path, rules } = await start(ana, BEAT_THAT);
  const change = (changed) => ana.patch(path, { rules: changed });
  const highest = { goal: "highest", target: null };
  expect(rules).toMatchObject({ ...highest, points: null });
  await ok(ana.post(`${path}/rounds`));
  for (const wrong of [{ goal: "closest" }, { target: 5 }])
    expect((await refused(change(wrong), 400, "invalid-request")).errors[0].pointer).toBe("/rules/target");

  await ok(change({ goal: "closest", target: 7 }));
  await ok(change({ target: 50 }));
  const { game, events } = await ok(change({ dice: 3 }));
  expect(game).toMatchObject({ rules: CLOSEST, round: highest });
  expect(events[0].text).toBe("New rules: 3 dice with 6 sides, closest number to 50 wins, arranged by the server.");
  await ok(ana.post(`${path}/rounds`));
  expect((await ok(change({ goal: "highest" }))).game).toMatchObject({ rules: highest, round: CLOSEST });
});

test("the game finishes after the round in which a seat reaches the points", async () => {
  const { path } = await start(ana, BEAT_THAT, { rules: { dice: 1, points: 2 }, loadedDice: [6, 1, 1, 6, 1, 6] });
  for (let round = 0; round < 2; round++) expect((await ok(ana.post(`${path}/rounds`))).game.status).toBe("open");
  expect((await ok(ana.post(`${path}/rounds`))).game).toMatchObject({ endReason: "finished", leaders: ["computer"] });
});
