import { expect, test, vi } from "vitest";
import { adjustAccount } from "../../../src/hall/accounts/funding.js";
import { startApp } from "../../support/servers/app.js";
import { downloadCsv } from "../../support/calls/csv.js";
import { CRAPS, everyItem, ok, refused, start } from "../../support/calls/http.js";
import { range } from "../../support/calls/stream.js";
import { lose, manage, manageMany } from "../../support/scenes/tables.js";

const app = await startApp();
const MANAGED = "/v1/leaderboards/craps?scope=managed";
const asTexts = (row) => Object.fromEntries(Object.keys(row).map((key) => [key, String(row[key] ?? "")]));

test("names come back as they were, whatever they hold", async () => {
  const teacher = await app.signUp();
  const names = ['Ana "Ace", Jr', "Zoë", "李小龙", "محمد", "🎲", "a;=1+1", "O'Neil"];
  for (const name of names) await manage(teacher, name);

  const { rows, text, headers } = await downloadCsv(teacher, MANAGED);

  expect(new Set(rows.map(({ name }) => name))).toEqual(new Set(names));
  expect(text, "quoted, for an Excel that splits on semicolons").toContain('"a;=1+1"');
  expect(headers.get("content-disposition")).toBe('attachment; filename="craps-leaderboard.csv"');
  expect(headers.get("vary")).toMatch(/Origin, Accept/u);
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"])(
  "the text %s is defused, and a loss stays a number",
  async (text) => {
    const teacher = await app.signUp();
    const { id } = await manage(teacher, text, { externalId: text, group: text });
    await lose(teacher, 1, id);
    const account = await ok(teacher.post("/v1/accounts", { playerId: id }));
    await ok(teacher.post(`/v1/accounts/${account.id}/adjustments`, { amount: -7, note: text }));
    const defused = `'${text}`;

    expect((await downloadCsv(teacher, MANAGED)).rows).toEqual([
      asTexts({
        rank: 1,
        playerId: id,
        name: defused,
        score: -65,
        externalId: defused,
        group: defused,
        wagered: 561,
        net: -65,
      }),
    ]);
    const [entry] = (await downloadCsv(teacher, `/v1/accounts/${account.id}/entries`)).rows;
    expect(entry).toMatchObject({ note: defused, balanceChange: "-7" });
  },
);

test("a ledger of several chunks comes whole, the same as its JSON, whatever the limit", async () => {
  const ana = await app.signUp();
  const { id } = await ok(ana.post("/v1/accounts"));
  const request = { caller: { kind: "operator" } };
  await Promise.all(range(1, 1000).map((amount) => adjustAccount(app.hall, request, id, { amount, note: "Filler" })));
  const path = `/v1/accounts/${id}/entries`;

  const { rows } = await downloadCsv(ana, `${path}?limit=3`);

  expect(rows.map(({ seq }) => Number(seq))).toEqual(range(1, 1001).toReversed());
  expect(rows).toEqual((await everyItem(ana, path)).map(asTexts));
});

test("a leaderboard keeps its ranks from one chunk to the next", async () => {
  const teacher = await app.signUp();
  const ids = await manageMany(teacher, 520);
  await lose(teacher, 1, ids[100]);

  const { rows } = await downloadCsv(teacher, MANAGED);

  expect(new Set(rows.map(({ playerId }) => playerId))).toEqual(new Set(ids));
  expect(rows.map(({ rank }) => rank)).toEqual([...range(1, 519).map(() => "1"), "520"]);
});

test("a leaderboard is one snapshot, although a player moves meanwhile", async () => {
  const teacher = await app.signUp();
  const ids = await manageMany(teacher, 520);
  const last = (await everyItem(teacher, MANAGED)).at(-1).playerId;
  const { snapshots } = app.hall.store;
  const read = snapshots.read.bind(snapshots);
  // The wager comes after the snapshot has begun.
  vi.spyOn(snapshots, "read").mockImplementationOnce((party, work) =>
    read(party, async (db) => {
      await db.prisma.player.count();
      const { path } = await start(teacher, CRAPS, { players: [{ playerId: last }] });
      await ok(teacher.post(`${path}/rolls`, { bets: [{ type: "field", amount: 5 }] }));
      await work(db);
    }),
  );

  const { rows } = await downloadCsv(teacher, MANAGED);

  expect(new Set(rows.map(({ playerId }) => playerId))).toEqual(new Set(ids));
  expect(new Set(rows.map(({ score }) => score))).toEqual(new Set(["0"]));
  expect((await downloadCsv(teacher, MANAGED)).rows.filter(({ score }) => score !== "0")).toHaveLength(1);
});

test("an empty list is its header, and the public board has no private column", async () => {
  const { text } = await downloadCsv(await app.signUp(), "/v1/leaderboards/beat-that");
  expect(text).toBe("rank,playerId,name,score\r\n");
});

test("JSON is the default, and a refusal is a problem even where CSV was asked for", async () => {
  const [ana, ben] = [await app.signUp(), await app.signUp("Ben")];
  const path = `/v1/accounts/${(await ok(ana.post("/v1/accounts"))).id}/entries`;

  for (const accept of ["*/*", "text/csv;q=0.5, application/json"])
    expect((await ana.get(path).set("Accept", accept)).type).toBe("application/json");
  await refused(ben.get(path).set("Accept", "text/csv"), 404, "not-found");
});
