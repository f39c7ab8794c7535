// The story of docs/guides/classroom.md, with fair dice and the default limits.
import { expect, test } from "vitest";
import { startApp } from "../../support/servers/app.js";
import { downloadCsv } from "../../support/calls/csv.js";
import { BEAT_THAT, ok, refused, start } from "../../support/calls/http.js";
import { range } from "../../support/calls/stream.js";
import { withNewToken } from "../../support/scenes/tables.js";

const ROUNDS = 2;

/** Plays a game to its end with nothing but a tablet's token. Returns what each child should be credited with. */
async function playGame({ tablet, children }) {
  const path = `${BEAT_THAT}/${(await ok(tablet.get("/v1/players/me/tokens/current"))).gameId}`;
  const results = new Map(children.map(({ id }) => [id, { points: 0, arrangedBest: 0 }]));
  let game = await ok(tablet.get(path));
  while (game.status === "open") {
    const { playerId, dice } = (await ok(tablet.post(`${path}/rolls`))).game.round.turns.at(-1);
    const best = Number(dice.toSorted((a, b) => b - a).join(""));
    // The first child at each table just reads the dice from left to right.
    const number = playerId === children[0].id ? Number(dice.join("")) : best;
    if (number === best) results.get(playerId).arrangedBest++;

    ({ game } = await ok(tablet.post(`${path}/arrangements`, { number })));
    expect(game.round.turns.at(-1)).toEqual({ playerId, dice, number, best });
    if (game.round.status === "open") continue;
    const highest = Math.max(...game.round.turns.map((turn) => turn.number));
    for (const turn of game.round.turns) if (turn.number === highest) results.get(turn.playerId).points++;
  }
  expect(game).toMatchObject({ endReason: "finished", turnSeconds: null });
  return [...results];
}

/** Returns the lesson's season, its tables, and each child's results. */
async function teachLesson(app, teacher, tableOf) {
  const players = range(1, 28).map((number) => ({
    name: `Zoë ${number}`,
    externalId: `pupil-${number}`,
    group: `Table ${tableOf(number)}`,
  }));
  const { data: roster } = await ok(teacher.post("/v1/players/imports", { players }));
  const season = await ok(teacher.post("/v1/seasons", { name: "Lesson" }));
  const tables = await Promise.all(
    range(0, 6).map(async (table) => {
      const children = roster.filter(({ group }) => group === `Table ${table}`);
      const { id: gameId, path } = await start(teacher, BEAT_THAT, {
        players: children.map(({ id }) => ({ playerId: id })),
        rules: { dice: 3, arrange: "manual", computer: false, rounds: ROUNDS },
      });
      return { children, path, tablet: await withNewToken(app, teacher, "me", { gameId, expiresIn: 7200 }) };
    }),
  );
  return { season, tables, results: new Map((await Promise.all(tables.map(playGame))).flat()) };
}

test("28 children play two lessons on seven tablets, and the teacher gets a spreadsheet of each", async () => {
  const app = await startApp({ RATE_LIMIT: "", ALLOW_LOADED_DICE: "" });
  const teacher = await app.signUp("Teacher");
  const first = await teachLesson(app, teacher, (number) => number % 7);

  // A curious child finds nothing on the tablet but its own game.
  const [{ tablet, path }, nextTable] = first.tables;
  await refused(tablet.get(nextTable.path), 404, "not-found");
  await refused(tablet.get("/v1/players"), 403, "forbidden");
  await refused(tablet.post(`${path}/end`), 403, "forbidden");

  await ok(teacher.post(`/v1/seasons/${first.season.id}/end`));
  app.advance(7 * 24 * 60 * 60);
  await refused(tablet.get(path), 401, "unauthenticated");
  const second = await teachLesson(app, teacher, (number) => Math.floor((number - 1) / 4));

  for (const { season, tables, results } of [first, second]) {
    const { rows } = await downloadCsv(teacher, `/v1/leaderboards/beat-that?season=${season.id}`);
    expect(rows).toHaveLength(28);
    for (const { id, name, externalId, group } of tables.flatMap(({ children }) => children)) {
      const { points, arrangedBest } = results.get(id);
      const rank = 1 + [...results.values()].filter((other) => other.points > points).length;
      const counts = { rank, score: points, rounds: ROUNDS, points, arranged: ROUNDS, arrangedBest };
      const cells = Object.fromEntries(Object.entries(counts).map(([column, count]) => [column, String(count)]));
      expect(rows).toContainEqual({ playerId: id, name, externalId, group, ...cells });
    }
  }

  await ok(teacher.delete(`/v1/players/${first.tables[0].children[0].id}`));
  expect((await ok(teacher.get(path))).seats[0].name).toBe("Deleted player");
});
