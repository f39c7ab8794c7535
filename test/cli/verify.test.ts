import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { verify } from "../../src/cli/verify.js";
import { startApp } from "../support/servers/app.js";
import { freshFolder } from "../support/servers/database.js";
import { beatThatPlayed, crapsPlayed } from "../support/scenes/games-played.js";
import { serveWith } from "../support/servers/other-server.js";
import { dicehall } from "../support/servers/process.js";

let ana, craps;
beforeAll(async () => {
  ana = await (await startApp()).signUp();
  craps = await crapsPlayed(ana, 260);
});

function saved(content) {
  const file = join(freshFolder(), "events.json");
  writeFileSync(file, Array.isArray(content) ? JSON.stringify(content) : content);
  return file;
}

/** What the command prints, or the message of its failure. */
async function said(source, options = {}) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await verify(source, options);
    return log.mock.calls.join("\n");
  } catch (error) {
    return `failed: ${error.message}`;
  } finally {
    log.mockRestore();
  }
}

const verified = () => `Verified ${craps.id}: 260 rolls from 260 draws, up to seq 522.`;
const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\r\n`).join("");

test("the command exits 0 for a fair game, and 1 with the seq for a changed die, a changed seed or a missing draw", async () => {
  const { events } = craps;
  const run = (source) => dicehall(["verify", source]);
  expect(await run(`${ana.url}${craps.path}?watchKey=${craps.watchKey}`)).toEqual({
    code: 0,
    stdout: `${verified()}\n`,
    stderr: "",
  });

  const dice = events[5].dice.map((die) => (die % 6) + 1);
  for (const [damaged, seq] of [
    [events.with(5, { ...events[5], dice, total: dice[0] + dice[1] }), 6],
    [events.with(6, { ...events[6], serverSeed: "00".repeat(32) }), 7],
    [events.toSpliced(8, 1), 9],
  ]) {
    expect(await run(saved(damaged))).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(`At seq ${seq}:`),
    });
  }
});

describe("from a file", () => {
  test.each([
    ["a list", (events) => events],
    ["a page", (events) => JSON.stringify({ data: events, nextCursor: null }, null, 2)],
    ["JSON lines", jsonLines],
    [
      "a page a line",
      (events) => jsonLines([{ data: events.slice(0, 9), nextCursor: "9" }, { data: events.slice(9) }]),
    ],
    ["a byte order mark", (events) => `\uFEFF${JSON.stringify(events)}`],
    ["UTF-16", (events) => Buffer.from(`\uFEFF${JSON.stringify(events)}`, "utf16le")],
  ])("reads %s", async (_, contentOf) => {
    expect(await said(saved(contentOf(craps.events)))).toBe(verified());
  });

  test("says when it holds only the first page", async () => {
    const page = JSON.stringify({ data: craps.events.slice(0, 50), nextCursor: "50" });
    expect(await said(saved(page))).toMatch(/later events.*\n.*up to seq 50/u);
  });

  test.each([
    ["", "no events"],
    ["[]", "no events"],
    ["<html>", "line 1"],
    ["[null]", "seq 1 is malformed"],
    ['{"seq":1,"type":"created","gameId":"\\u001b[2J"}', "seq 1 is malformed at gameId"],
  ])("refuses %j", async (content, words) => {
    expect(await said(saved(content))).toMatch(new RegExp(`^failed: .*${words}`, "u"));
  });

  test("names one that is not there", async () => {
    expect(await said(join(freshFolder(), "lost.json"))).toMatch(/^failed: .*no such file.*lost\.json/u);
  });
});

describe("from a server", () => {
  test("reads a private game with a token, and says how without one", async () => {
    const { path, id } = await beatThatPlayed(ana);
    expect(await said(`${ana.url}${path}/events`, { token: ana.token })).toContain(`Verified ${id}: 10 rolls`);
    expect(await said(ana.url + path)).toMatch(/^failed: .*watchKey.*--token/u);
    expect(await said(`${ana.url}/docs`)).toMatch(/^failed: A game's URL/u);
  });

  test("never verifies a loaded game", async () => {
    const { path } = await crapsPlayed(ana, 1, { loadedDice: [3, 4] });
    expect(await said(ana.url + path, { token: ana.token })).toMatch(/^failed: .*loaded dice/u);
  });

  test.each([
    ["keeps back the last events", { version: 524 }, undefined, "At seq 523: the event is missing"],
    ["shows another commitment", { commitment: "00" }, undefined, "At seq 522: the events end on another"],
    ["sends another game's events", {}, "/v1/craps/games/gam_other", "At seq 1: the events are those of another"],
    ["sends no game", { version: "many" }, undefined, "The game is malformed at version"],
  ])("catches one that %s", async (_, lie, path, words) => {
    const liar = await serveWith((request, response) => {
      const after = new URL(request.url, ana.url).searchParams.get("after");
      response.end(JSON.stringify(after === null ? { ...craps, ...lie } : { data: craps.events.slice(after) }));
    });
    expect(await said(liar + (path ?? craps.path))).toContain(`failed: ${words}`);
  });

  test("passes no control characters on to the terminal", async () => {
    const problem = JSON.stringify({ code: "forbidden", detail: "\u001b[2Kok\nVerified" });
    const liar = await serveWith((_, response) => response.writeHead(403).end(problem));
    expect(await said(liar + craps.path)).toBe("failed:  [2Kok Verified");
  });

  test("stops reading an answer that is too large", async () => {
    const liar = await serveWith((_, response) => response.end(Buffer.alloc(50_000_001, " ")));
    expect(await said(liar + craps.path)).toBe("failed: An answer is over 50 MB.");
  });
});
