// A test's dice and random choices follow from its title, so that it plays the same game each time.
// KOHU_SEED and --repeat-each give it others.
import { createHash } from "node:crypto";

let seed = "";
let draws = 0;

export function seedChance({ titlePath, repeatEachIndex }) {
  seed = createHash("sha256")
    .update([process.env.KOHU_SEED, repeatEachIndex, ...titlePath].join())
    .digest("hex");
  draws = 0;
}

export const currentSeed = () => seed;

export function between(low, high) {
  const drawn = createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32LE();
  return low + (drawn % (high - low + 1));
}

export const anyOf = (items) => items[between(0, items.length - 1)];
