import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { CRAPS, ok, start } from "../../support/calls/http.js";

const read = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
const tables = read("craps-tables.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const app = await startApp({ MAX_OPENING_BALANCE: "1000000000" });

const spotKey = ({ type, number = null, faces = null }) =>
  JSON.stringify([type, number, faces?.toSorted((a, b) => a - b) ?? null]);
const comparable = (settlements) =>
  settlements.map((each) => [spotKey(each), each.amount, each.outcome, each.net, each.staysUp].join()).toSorted();

// Side by side, so that the tables share their commits.
test.concurrent.each(tables.map((table, index) => [index + 1, table]))(
  "recorded table %i replays with no difference",
  async (_, { rules, balance, steps }) => {
    const ana = await app.signUp();
    await ok(ana.post("/v1/accounts", { balance }));
    let game = await start(ana, CRAPS, { rules, loadedDice: steps.flatMap((step) => step.dice) });
    const { path } = game;

    for (const step of steps) {
      for (const { do: verb, refused = false, ...bet } of step.actions) {
        const open = game.bets.find((each) => spotKey(each) === spotKey(bet));
        // ifVersion proves that a refusal before it changed nothing.
        const guard = { ifVersion: game.version };
        const answer = await (verb === "bet"
          ? ana.post(`${path}/bets`, { bets: [bet], ...guard })
          : ana.delete(`${path}/bets/${open.id}`).query(guard));
        expect(answer.body.code ?? "accepted").toMatch(refused ? /^bet-/u : "accepted");
        game = answer.body.game ?? game;
      }
      const rolled = await ok(ana.post(`${path}/rolls`, { ifVersion: game.version }));
      game = rolled.game;
      expect(comparable(rolled.events.at(-1).settlements)).toEqual(comparable(step.settlements));
      expect([game.point, rolled.account.balance, rolled.account.inPlay]).toEqual([
        step.point,
        step.balance,
        step.inPlay,
      ]);
    }
  },
);

test.each(JSON.parse(read("house-edges.json")))(
  "the edge of $type $number $rules is $houseEdge",
  async ({ rules = {}, houseEdge, ...spot }) => {
    const { data } = await ok(app.nobody.get("/v1/craps/bet-types").query(rules));
    expect(data.find((row) => spotKey(row) === spotKey(spot)).houseEdge.fraction).toBe(houseEdge);
  },
);

test("the catalogue and each bet say what a bet is, and whether it can be called", async () => {
  const ana = await app.signUp();
  const { data } = await ok(app.nobody.get("/v1/craps/bet-types"));
  for (const { description } of data) expect(description).toMatch(/^(?!.*null)[A-Z].+\.$/u);
  expect(new Set(data.map(({ name }) => name)).size).toBe(data.length);

  const labels = {
    name: "Buy 4",
    group: "On a number",
    description: "Wins if 4 is rolled before a 7.",
    callable: true,
  };
  expect(data).toContainEqual(
    expect.objectContaining({ ...labels, payouts: [{ win: 2, per: 1 }], commissionPercent: 5 }),
  );
  const { path } = await start(ana, CRAPS);
  const bets = [
    { type: "buy", number: 4, amount: 20 },
    { type: "field", amount: 5 },
  ];
  const { game, events } = await ok(ana.post(`${path}/bets`, { bets }));
  expect(game.bets).toMatchObject([labels, { name: "Field", group: "On the next roll", callable: false }]);
  expect(events[0].bet).toMatchObject(labels);
});
