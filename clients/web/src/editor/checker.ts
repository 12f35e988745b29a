// The server's opinion of the file, kept up to date as it changes.
import { messageOf } from "../api";
import type { Checked, Finding } from "../protocol";
import { Store } from "../store";
import type { Draft } from "./draft";
import { type ScenarioFile, withoutPicture } from "./file";
import { checkFile, oneAtATime } from "./requests";

const SETTLE_MS = 250;
const RETRY_MS = 4000;

interface CheckerState {
  checked?: Checked;
  /** The file that was checked. */
  of?: ScenarioFile;
  /** Why there is no newer answer. */
  trouble?: string;
}

export class Checker extends Store<CheckerState> {
  private timer?: number;
  /** The picture that the server has passed already. It is too large to send with every change. */
  private passed?: string;

  private readonly check = oneAtATime(async () => {
    const { file } = this.draft;
    try {
      const checked = this.isCurrent ? this.state.checked : await this.ask(file);
      this.update({ checked, of: file, trouble: undefined });
    } catch (error) {
      this.update({ trouble: messageOf(error) });
      if (this.timer !== undefined) {
        this.checkIn(RETRY_MS);
      }
    }
  });

  constructor(private readonly draft: Draft) {
    super({});
  }

  get isCurrent(): boolean {
    return this.state.of === this.draft.file;
  }

  /** Faults come before advice. */
  get problems(): Finding[] {
    const problems = this.state.checked?.problems ?? [];
    return problems.toSorted((a, b) => Number(a.warning ?? false) - Number(b.warning ?? false));
  }

  /** Returns the way to stop. */
  watch(): () => void {
    const stop = this.draft.subscribe(() => this.checkIn(SETTLE_MS));
    this.checkIn(0);
    return () => {
      stop();
      clearTimeout(this.timer);
      this.timer = undefined;
    };
  }

  private async ask(file: ScenarioFile): Promise<Checked> {
    const image = file.underlay?.image;
    const checked = await checkFile(image === this.passed ? withoutPicture(file) : file);
    if (!checked.problems.some(({ path }) => path[0] === "underlay")) {
      this.passed = image;
    }
    return checked;
  }

  private checkIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.check, ms);
  }
}
