// SHA-256 (FIPS 180-4). The browser's own is missing on plain HTTP, which is how a club's phones reach a laptop.

const BLOCK_BYTES = 64;
const ROUNDS = 64;
const WORD = 2 ** 32;

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime !== 0)) {
      primes.push(number);
    }
  }
  return primes;
}

const fractionOf = (root: number): number => Math.floor((root % 1) * WORD);
const CONSTANTS = firstPrimes(ROUNDS).map((prime) => fractionOf(Math.cbrt(prime)));
const START = firstPrimes(8).map((prime) => fractionOf(Math.sqrt(prime)));

const rotated = (word: number, by: number): number => (word >>> by) | (word << (32 - by));

function padded(text: string): DataView {
  const bytes = new TextEncoder().encode(text);
  const whole = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  whole.set(bytes);
  whole[bytes.length] = 0x80;
  const message = new DataView(whole.buffer);
  message.setBigUint64(whole.length - 8, BigInt(bytes.length * 8));
  return message;
}

function scheduleOf(message: DataView, start: number): number[] {
  const words = Array.from({ length: 16 }, (_, index) => message.getInt32(start + 4 * index));
  const back = (by: number): number => words.at(-by) ?? 0;
  while (words.length < ROUNDS) {
    const low = rotated(back(15), 7) ^ rotated(back(15), 18) ^ (back(15) >>> 3);
    const high = rotated(back(2), 17) ^ rotated(back(2), 19) ^ (back(2) >>> 10);
    words.push((back(16) + low + back(7) + high) | 0);
  }
  return words;
}

function mixed(
  [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0]: number[],
  word: number,
  round: number,
): number[] {
  const first =
    h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + ((e & f) ^ (~e & g)) + (CONSTANTS[round] ?? 0) + word;
  const second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
  return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
}

/** Of the text's UTF-8, in hexadecimal. */
export function sha256(text: string): string {
  const message = padded(text);
  let state = START;
  for (let start = 0; start < message.byteLength; start += BLOCK_BYTES) {
    const added = scheduleOf(message, start).reduce(mixed, state);
    state = state.map((word, index) => (word + (added[index] ?? 0)) | 0);
  }
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
