// The app in this process stands for a later release: it has one more rule, and shows one more field on each bet.
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { startApp } from "../support/servers/app.js";
import { CRAPS, everyItem, ok, refused } from "../support/calls/http.js";
import { startProcess } from "../support/servers/process.js";
import { answersOf, databaseOf, repeat, startAfter } from "./recordings.js";

vi.mock("../../src/rules/craps/requests.js", async (original) => {
  const today = await original();
  return { ...today, CrapsRulesInput: today.CrapsRulesInput.safeExtend({ tips: z.boolean().default(false) }) };
});

vi.mock("../../src/rules/craps/view.js", async (original) => {
  const today = await original();
  const withColour = (event) => event.extend({ bet: event.shape.bet.extend({ colour: z.string() }) });
  return {
    ...today,
    CRAPS_EVENT_VIEWS: today.CRAPS_EVENT_VIEWS.map((event) => (event.shape.bet ? withColour(event) : event)),
    crapsEventView(event, play) {
      const shown = today.crapsEventView(event, play);
      return shown.bet ? { ...shown, bet: { ...shown.bet, colour: "red" } } : shown;
    },
  };
});

async function storedToday() {
  const server = await startProcess();
  const { token } = await server.signUp();
  const creation = { token, method: "POST", path: CRAPS, body: { rules: { odds: 2 } }, key: "table" };
  const { id } = await ok(repeat(server, creation));
  await ok(server.as(token).post(`${CRAPS}/${id}/wagers`, { amount: 10 }));
  await server.stop();
  return { app: await startApp({ DATABASE_URL: server.databaseUrl }), creation, id };
}

async function storedInFormat1() {
  const recorded = answersOf("1", "sqlite");
  const creation = recorded.writes.find(({ path }) => path === CRAPS);
  return { app: await startAfter(recorded, await databaseOf("1", "sqlite")), creation, id: creation.answer.id };
}

test.each([
  ["today", storedToday],
  ["in format 1", storedInFormat1],
])("what was stored %s shows the new field, and replays in spite of the new default", async (_, store) => {
  const { app, creation, id } = await store();
  const events = await everyItem(app.as(creation.token), `${CRAPS}/${id}/events`);
  expect(events.find(({ type }) => type === "betPlaced").bet).toMatchObject({ amount: 10, toWin: 10, colour: "red" });

  const { body, headers } = await repeat(app, creation);
  expect([body.id, body.rules.tips, headers["idempotent-replayed"]]).toEqual([id, false, "true"]);
  const withTips = { ...creation.body, rules: { ...creation.body.rules, tips: true } };
  await refused(repeat(app, { ...creation, body: withTips }), 422, "idempotency-key-reused");
});
