// The server of docs/guides/own-login.md.
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { importFrom } from "../../support/calls/guides.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { openStream, range } from "../../support/calls/stream.js";

const { diceLogins } = await importFrom("guides/own-login.md");
const app = await startApp({ SIGNUP: "closed", RATE_LIMIT: "", ALLOW_LOADED_DICE: "" });
const { token: appToken } = await ok(app.operator.post("/v1/players", { name: "My app" }));
const logins = diceLogins(app.url, appToken);
const expectLoggedOut = (browser) => refused(browser.get("/v1/players/me"), 401, "unauthenticated");

test("a user plays on several devices, and is logged out of one, or of all", async () => {
  const user = { id: "user-1", name: "Ana" };
  const made = [];
  for (const device of ["Phone", "Laptop", "Tablet", "Library"]) made.push(await logins.logIn(user, device));
  const [phone, laptop, tablet, library] = made.map(({ token }) => app.as(token));
  const { path } = await start(phone, CRAPS);
  const { account } = await ok(laptop.post(`${path}/wagers`, { amount: 10 }));
  expect([990, 1010]).toContain(account.balance);
  await refused(phone.post("/v1/accounts"), 403, "forbidden");

  await ok(phone.delete("/v1/players/me/tokens/current"));
  await logins.logOutDevice(user, made[3].id);
  await Promise.all([phone, library].map(expectLoggedOut));
  expect(await logins.devicesOf({ ...user, name: "Anna" })).toMatchObject([{ name: "Laptop" }, { name: "Tablet" }]);

  const stream = await openStream(tablet, "/v1/stream");
  await logins.logOutEverywhere({ ...user, name: "Anna" });
  await Promise.all([laptop, tablet].map(expectLoggedOut));
  expect(await stream.closed).toBe(true);
  expect(await everyItem(app.as(appToken), "/v1/leaderboards/coins")).toMatchObject([
    { name: "Anna", score: account.balance },
  ]);
});

test("a user can log in every day for months, and yesterday's token has expired", async () => {
  const user = { id: "user-2", name: "Ben" };
  let yesterday;
  for (const _ of range(1, 105)) {
    yesterday = await logins.logIn(user, "Phone");
    app.advance(24 * 60 * 60);
  }
  await expectLoggedOut(app.as(yesterday.token));
  await ok(app.as((await logins.logIn(user, "Phone")).token).get("/v1/players/me"));
});
