import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { tamper } from "../../support/servers/audit.js";
import { BEAT_THAT, CRAPS, ok, refused, start } from "../../support/calls/http.js";
import { gameOfStrangers, manage, withNewToken } from "../../support/scenes/tables.js";

const app = await startApp();
const namesIn = ({ seats }) => seats.map(({ name }) => name);

function everyWayToName(ana, name) {
  return [
    () => app.nobody.post("/v1/players", { name }),
    () => ana.post("/v1/players", { name, managed: true }),
    () => ana.post("/v1/players", { name: "Ben", managed: true, group: name }),
    () => ana.patch("/v1/players/me", { name }),
    () => ana.patch("/v1/players/me", { group: name }),
    () => ana.post(CRAPS, { name }),
    () => ana.post(CRAPS, { players: [{ name }] }),
  ];
}

test.each([
  ["a zero-width space", "\u200B"],
  ["joiners around a space", "\u200C \u200D\u2060"],
  ["Hangul fillers", "\u3164\u115F\u1160\uFFA0"],
  ["a braille blank", "\u2800"],
  ["combining marks", "\u0301\u20DD\u034F"],
  ["variation selectors and tags", "\uFE0F\u{E0100}\u{E0041}"],
  ["a soft hyphen and direction marks", "\u00AD\u200E\u061C"],
  ["a null notehead", "\u{1D159}"],
  ["101 characters", "🎲".repeat(101)],
])("a name of %s is refused", async (_, name) => {
  for (const send of everyWayToName(await app.signUp(), name)) await refused(send(), 400, "invalid-request");
});

test.each(["👨‍👩‍👧", "❤️", "1️⃣", "علی\u200Cرضا", "e\u0301", "प्रिया", "⠁", "🎲".repeat(100)])(
  "%s is a name",
  async (name) => {
    for (const send of everyWayToName(await app.signUp(), name))
      expect(JSON.stringify(await ok(send()))).toContain(name);
  },
);

test("a name and a group that were stored with nothing to see can still be read, found and changed", async () => {
  const ana = await app.signUp();
  const { id } = await manage(ana, "Ben");
  await tamper(app.databaseUrl, `UPDATE "Player" SET "name" = '\u200B', "group" = '\u2800' WHERE "id" = '${id}'`);

  expect((await ok(ana.get("/v1/players").query({ group: "\u2800" }))).data).toMatchObject([{ id, name: "\u200B" }]);
  expect(namesIn(await start(ana, CRAPS, { players: [{ playerId: id }] }))).toEqual(["\u200B"]);
  expect((await ok(ana.patch(`/v1/players/${id}`, { group: "Red" }))).group).toBe("Red");
});

test("only its manager changes a managed player's group", async () => {
  const teacher = await app.signUp();
  const { id } = await manage(teacher, "Ben", { group: "Red" });
  const ben = await withNewToken(app, teacher, id);

  for (const group of ["Blue", null])
    await refused(ben.patch(`/v1/players/${id}`, { name: "B", group }), 403, "forbidden");

  expect(await ok(ben.get("/v1/players/me"))).toMatchObject({ name: "Ben", group: "Red" });
  expect((await ok(ben.patch("/v1/players/me", { name: "Benny", group: "Red" }))).name).toBe("Benny");
  expect((await ok(teacher.patch(`/v1/players/${id}`, { group: "Blue" }))).group).toBe("Blue");
});

test.each([
  ["Sam|Sam|SAM", "Sam|Sam (2)|SAM (3)"],
  ["Sam|Sam (2)|Sam", "Sam|Sam (2)|Sam (3)"],
  ["Sam|Sam|Sam (2)", "Sam|Sam (2)|Sam (2) (2)"],
  ["Sam|S\u200Bam|Ｓａｍ|Sam\u2800", "Sam|S\u200Bam (2)|Ｓａｍ (3)|Sam\u2800 (4)"],
  ["Zoë|Zoe\u0308|Zoe", "Zoë|Zoe\u0308 (2)|Zoe"],
  ["Al Roß|Al  Ross|AlRoss", "Al Roß|Al  Ross (2)|AlRoss"],
  ["Computer|Deleted player|Deleted player", "Computer|Deleted player (2)|Deleted player (3)"],
])("at a craps table, %s are shown as %s", async (names, shown) => {
  const ana = await app.signUp();
  const game = await start(ana, CRAPS, { players: names.split("|").map((name) => ({ name })) });

  for (const view of [game, await ok(ana.get(game.path)), (await ok(ana.get(CRAPS))).data[0]])
    expect(namesIn(view).join("|")).toBe(shown);
});

test("the story, errors and replays tell two Sams and a Computer apart", async () => {
  const [{ path }, first, second, third] = await gameOfStrangers(app, BEAT_THAT, ["Sam", "Sam", "Computer"], {
    rules: { dice: 1 },
    loadedDice: [1, 6, 2, 3],
  });
  await ok(first.post(`${path}/rolls`));
  expect((await refused(first.post(`${path}/rolls`), 409, "not-your-turn")).detail).toBe("It is Sam (2)'s turn.");
  await ok(second.post(`${path}/rolls`));
  const roll = () => third.post(`${path}/rolls`).set("Idempotency-Key", "roll");
  const answer = await ok(roll());

  expect(namesIn(answer.game)).toEqual(["Sam", "Sam (2)", "Computer (2)", "Computer"]);
  const { text } = await first.get(`${path}/events`).accept("text/plain");
  expect(text).toContain("Computer (2) made 2.\nComputer rolled 3.\n");
  expect(text).toContain("Sam (2) wins round 1. Points: Sam 0, Sam (2) 1, Computer (2) 0, Computer 0.");

  await ok(first.patch("/v1/players/me", { name: "Samuel" }));
  expect(namesIn(await ok(first.get(path))).slice(0, 2)).toEqual(["Samuel", "Sam"]);
  expect(await ok(roll())).toEqual(answer);
});
