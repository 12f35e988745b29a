// Tells when somebody has seen what is new on this page, so that the server need not alert them.

/** A visible page may have been left on a desk, so it counts only for this long after it was last used. */
const IN_USE_MS = 60_000;
/** A run of frames makes one report. */
const REPORT_DELAY_MS = 500;
const SIGNS_OF_USE = ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"];

let lastUsed = Date.now();
const waiting = new Set<Attention>();

function noteUse(): void {
  lastUsed = Date.now();
  for (const attention of waiting) {
    attention.expect();
  }
}

for (const sign of SIGNS_OF_USE) {
  addEventListener(sign, noteUse, { capture: true, passive: true });
}

export class Attention {
  private timer?: number;

  constructor(private readonly report: () => void) {}

  /** There is something new. It is reported once, as soon as somebody is looking. */
  expect(): void {
    waiting.add(this);
    this.timer ??= setTimeout(() => this.check(), REPORT_DELAY_MS);
  }

  stop(): void {
    waiting.delete(this);
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private check(): void {
    this.timer = undefined;
    if (!document.hidden && Date.now() - lastUsed < IN_USE_MS) {
      this.stop();
      this.report();
    }
  }
}
