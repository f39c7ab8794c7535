// CHAOS_ACTIONS makes the first test longer, and CHAOS_SEED, which is any text, makes it another run.
import { expect, test, vi } from "vitest";
import { tamper } from "../support/servers/audit.js";
import { runChaos } from "./run.js";

vi.mock("../../src/hall/core/ids.js", async (real) => (await import("./random.js")).seededIds(await real()));
vi.mock("../../src/hall/core/secrets.js", async (real) => (await import("./random.js")).seededTokens(await real()));
vi.mock("../../src/hall/games/randomness.js", async (real) => (await import("./random.js")).seededGames(await real()));

const { CHAOS_SEED = "1", CHAOS_ACTIONS } = process.env;
const ACTIONS = Number(CHAOS_ACTIONS ?? 2000);
const SHORT = 1000;
const WAVES_A_REPORT = 500;

function reportProgress({ waves, sent }) {
  if (waves % WAVES_A_REPORT === 0) process.stderr.write(`${sent} of ${ACTIONS} actions\n`);
}

test("no coin is lost and nothing happens twice", { timeout: 120_000 + ACTIONS * 50 }, async () => {
  const done = await runChaos(CHAOS_SEED, ACTIONS, { onWave: reportProgress });
  if (CHAOS_ACTIONS) console.log(Object.fromEntries(Object.entries(done).toSorted(([a], [b]) => a.localeCompare(b))));

  // A run in which none of this happened would prove nothing.
  const failures = ["refused at the start", "rolled back at the end", "stored but reported lost", "split up"];
  const moves = ["wager", "bet", "roll at craps", "play a round", "arrange", "join", "leave", "end", "adjust"];
  const due = [
    ...failures.map((how) => `commits ${how}`),
    ...moves.map((move) => `done: ${move}`),
    "done: transfer",
    "done: start a season",
    "results in seasons",
    "expired tokens tried",
    "restarts",
    "moves by the clock",
    "answers replayed",
    "late repeats",
    "refused: insufficient-funds",
  ];
  expect(due.filter((what) => !done[what])).toEqual([]);
  expect(done["commits made"]).toBeLessThan(done.actions / 4);
});

test("a seed repeats its run, answer for answer", { timeout: 180_000 }, async () => {
  expect(await runChaos("twice", SHORT / 2)).toEqual(await runChaos("twice", SHORT / 2));
});

/** Makes a server that does something wrong before some requests. */
function spoiling(spoil) {
  return (server) => {
    const send = server.send.bind(server);
    server.send = async (move) => send((await spoil(move, server)) ?? move);
    return server;
  };
}

test("the auditor catches a server that forgets keys, and gives the seed", async () => {
  const wrap = spoiling((move) => (move.path.endsWith("/rolls") ? { ...move, key: undefined } : move));
  await expect(runChaos("forgetful", SHORT, { wrap })).rejects.toThrow(
    /(?:done 2 times|no answer).*\nTo repeat it: CHAOS_SEED=forgetful /su,
  );
});

test("the auditor catches a coin from nowhere, even one that the ledger agrees with", async () => {
  let isMinted = false;
  const wrap = spoiling(async ({ method, path }, { url }) => {
    const id = method === "GET" && /^\/v1\/accounts\/(\w+)$/u.exec(path)?.[1];
    if (!id || isMinted) return;
    isMinted = true;
    await tamper(
      url,
      `UPDATE "Account" SET "balance" = "balance" + 1 WHERE "id" = '${id}';
      UPDATE "Entry" SET "balance" = "balance" + 1, "balanceChange" = "balanceChange" + ("seq" = 1) WHERE "accountId" = '${id}'`,
    );
  });
  await expect(runChaos("minting", SHORT, { wrap })).rejects.toThrow(/acc_\d+ differs from the books/u);
});
