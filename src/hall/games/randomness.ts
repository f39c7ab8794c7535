// The seeds and keys of games, from the system's secure generator.
import { createHmac, hash, randomBytes, randomInt } from "node:crypto";
import type { Randomness } from "../../rules/action.js";

/** Codes are read aloud and typed, so nothing in here looks like anything else. */
const INVITE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

const INVITE_LENGTH = 10;

/** The two hashes of the fair-dice scheme. Seeds and commitments are in hex. */
export const HASHES = {
  hmac: (keyHex: string, message: string): Uint8Array =>
    createHmac("sha256", Buffer.from(keyHex, "hex")).update(message).digest(),
  sha256: (hex: string): string => hash("sha256", Buffer.from(hex, "hex")),
};

const SEED_BYTES = 32;

/** Each call to the generator has a cost of its own, so seeds are fetched 128 at a time. */
function* freshSeeds(): Generator<Buffer, never> {
  for (;;) {
    const bytes = randomBytes(SEED_BYTES * 128);
    for (let start = 0; start < bytes.length; start += SEED_BYTES) yield bytes.subarray(start, start + SEED_BYTES);
  }
}

const seeds = freshSeeds();

export const randomness: Randomness = {
  hmac: HASHES.hmac,
  newSeed() {
    const seed = seeds.next().value;
    return { serverSeed: seed.toString("hex"), commitment: hash("sha256", seed) };
  },
  newKeys: () => ({
    inviteCode: Array.from({ length: INVITE_LENGTH }, () =>
      INVITE_LETTERS.charAt(randomInt(INVITE_LETTERS.length)),
    ).join(""),
    watchKey: randomBytes(18).toString("base64url"),
  }),
};
