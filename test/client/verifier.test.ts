import { createHmac, hash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { VerificationError, Verifier, workingOf } from "../../src/client/index.js";
import vectors from "../data/fair-dice.json" with { type: "json" };
import { startApp } from "../support/servers/app.js";
import { beatThatPlayed, crapsPlayed } from "../support/scenes/games-played.js";

const OTHER_HASH = "ab".repeat(32);

function verdictOf(events, options?) {
  const verifier = new Verifier(options);
  for (const event of events) verifier.check(event);
  return verifier.finish();
}

function faultIn(events) {
  try {
    return verdictOf(events);
  } catch (error) {
    if (error instanceof VerificationError) return { seq: error.seq, message: error.message };
    throw error;
  }
}

const changed = (events, seq, change) => events.map((event) => (event.seq === seq ? { ...event, ...change } : event));
const without = (events, ...seqs) => events.filter(({ seq }) => !seqs.includes(seq));
const renumbered = (events) => events.map((event, index) => ({ ...event, seq: index + 1 }));

let ana, craps;
beforeAll(async () => {
  ana = await (await startApp()).signUp();
  // 1 created, 2 joined, then a draw and its roll at 3 and 4, 5 and 6, 7 and 8.
  craps = await crapsPlayed(ana, 3);
});

test.each(vectors)("proves the recorded draw $draw with $sides sides, and shows the working", (vector) => {
  const { gameId: id, commitment, faces } = vector;
  const verifier = new Verifier({ from: { id, version: 8, commitment, loaded: false } });
  verifier.check({ ...vector, seq: 9, type: "drawn", nextCommitment: OTHER_HASH });
  verifier.check({ seq: 10, type: "rolled", dice: faces.slice(0, 1) });
  const workings = workingOf(verifier.check({ seq: 11, type: "rolled", dice: faces.slice(1) }));

  expect(workings.map(({ face }) => face)).toEqual(faces.slice(1));
  for (const { message, block, position, byte, face } of workings) {
    const bytes = createHmac("sha256", Buffer.from(vector.serverSeed, "hex")).update(message).digest();
    expect([bytes.toString("hex"), bytes[position], (byte % vector.sides) + 1]).toEqual([block, byte, face || 10]);
  }
});

test("verifies real games of both kinds", async () => {
  const { id: gameId, commitment } = craps;
  expect(verdictOf(craps.events)).toEqual({
    gameId,
    version: 8,
    draws: 3,
    rolls: 3,
    reseeds: 0,
    commitment,
    verified: true,
  });
  expect(verdictOf((await beatThatPlayed(ana)).events)).toMatchObject({ draws: 2, rolls: 10, verified: true });
});

test("uses the hashes that it is handed", () => {
  const hashes = {
    hmac: (key, message) => createHmac("sha256", Buffer.from(key, "hex")).update(message).digest(),
    sha256: (hex) => hash("sha256", Buffer.from(hex, "hex")),
  };
  expect(verdictOf(craps.events, { hashes }).verified).toBe(true);
  expect(() => verdictOf(craps.events, { hashes: { ...hashes, sha256: () => "" } })).toThrow("At seq 3");
});

describe("names the seq of", () => {
  test.each([
    [
      "a changed die",
      (all) => changed(all, 6, { dice: [(all[5].dice[0] % 6) + 1, all[5].dice[1]], total: undefined }),
      6,
      "draw 2 gives",
    ],
    ["a changed total", (all) => changed(all, 6, { total: all[5].total + 1 }), 6, "not the sum"],
    ["a changed seed", (all) => changed(all, 5, { serverSeed: OTHER_HASH }), 5, "committed"],
    ["a changed commitment", (all) => changed(all, 3, { nextCommitment: OTHER_HASH }), 5, "committed"],
    ["a seed that is not hex", (all) => changed(all, 5, { serverSeed: "zz" }), 5, "hex"],
    ["changed sides", (all) => changed(all, 5, { sides: 5 }), 5, "5 sides"],
    ["sides that no byte fits", (all) => changed(all, 3, { sides: 300 }), 3, "300 sides"],
    ["craps dice with other sides", (all) => changed(all, 3, { sides: 5 }), 4, "six-sided"],
    ["a gap", (all) => without(all, 5), 5, "missing"],
    ["a draw cut out with its roll", (all) => renumbered(without(all, 5, 6)), 5, "draw 2 is missing"],
    ["a roll without a draw", (all) => renumbered(without(all, 3)), 3, "draw is missing"],
    ["a draw without a roll", (all) => renumbered(without(all, 6)), 5, "no roll"],
    ["a last draw without a roll", (all) => without(all, 8), 7, "no roll"],
    ["a roll without dice", (all) => changed(all, 4, { dice: [] }), 4, "no dice"],
    ["a second start", (all) => changed(all, 2, { type: "created" }), 2, "second time"],
    ["a missing start", (all) => renumbered(all.slice(1)), 1, "created"],
    ["nothing at all", () => [], 1, "no events"],
  ])("%s", (_, damage, seq, words) => {
    expect(faultIn(damage(craps.events))).toEqual({ seq, message: expect.stringContaining(words) });
  });
});

test("follows the chain through a reseeding, after which the old draw gives no dice", () => {
  const before = changed(craps.events.slice(0, 4), 3, { nextCommitment: OTHER_HASH });
  const reseeded = { type: "reseeded", commitment: craps.events[2].nextCommitment };
  expect(verdictOf(renumbered([...before, reseeded, ...craps.events.slice(4)]))).toMatchObject({
    reseeds: 1,
    rolls: 3,
  });
  expect(faultIn(renumbered([...before, reseeded, craps.events[3]])).seq).toBe(6);
});

test("a loaded game never verifies, but its chain is still checked", async () => {
  const { events } = await crapsPlayed(ana, 2, { loadedDice: [1, 1] });
  expect(verdictOf(events)).toMatchObject({ rolls: 2, verified: false });
  expect(faultIn(changed(events, 5, { serverSeed: OTHER_HASH })).seq).toBe(5);
});
