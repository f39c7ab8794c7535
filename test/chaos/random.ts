import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Each `purpose` has a stream of its own, so that one's draws do not shift another's. */
export function randomFor(seed, purpose) {
  const generator = xoroshiro128plus(createHash("sha256").update(`${seed} ${purpose}`).digest().readInt32LE());
  const int = (min, max) => uniformInt(generator, min, max);
  const pick = (items) => items[int(0, Math.max(0, items.length - 1))];
  return {
    int,
    pick,
    oneIn: (count) => int(1, count) === 1,
    text: (length, letters) => Array.from({ length }, () => pick(letters)).join(""),
  };
}

const HEX = "0123456789abcdef";
const source = { random: randomFor(0, "server"), ids: 0 };

export function seedServer(seed) {
  Object.assign(source, { random: randomFor(seed, "server"), ids: 0 });
}

// These stand in for the server's three sources of randomness. The hashes stay real.
export const seededIds = (real) => ({
  ...real,
  newId: (prefix) => `${prefix}_${String(++source.ids).padStart(26, "0")}`,
});

export const seededTokens = (real) => ({ ...real, newSecret: () => `dh_${source.random.text(43, HEX)}` });

export function seededGames(real) {
  return {
    ...real,
    randomness: {
      ...real.randomness,
      newSeed() {
        const serverSeed = source.random.text(64, HEX);
        return { serverSeed, commitment: real.HASHES.sha256(serverSeed) };
      },
      newKeys: () => ({
        inviteCode: source.random.text(10, "23456789ABCDEFGH"),
        watchKey: source.random.text(24, HEX),
      }),
    },
  };
}
