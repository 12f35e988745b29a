// The game that the frameworks run. It has no rules: an action moves one of 45 pieces, a third of which are hidden.
const PIECES = 45;

export function firstPieces() {
  return Array.from({ length: PIECES }, (_, index) => ({
    owner: index % 2,
    hidden: index % 3 === 0,
    kind: "stand",
    x: index * 100,
    y: index * 50,
    facing: 0,
  }));
}

export function isSeenBy(piece, seat) {
  return !piece.hidden || piece.owner === seat;
}

/** A piece that both players see, so that each is sent an update. */
export function actionNumbered(number) {
  return { piece: (number * 3 + 1) % PIECES, x: 5000 + number, y: 7000 + number };
}

/** Lets the benchmark collect the garbage before it reads the memory. */
export function announce(port) {
  process.on("SIGUSR2", () => globalThis.gc());
  console.log(`http://127.0.0.1:${port}`);
}
