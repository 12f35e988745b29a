// Asks the server about whatever is pointed at: one question at a time, and only the latest answer is shown.
import type { Question, Transport } from "../game/connection";
import type { Answer, Refused } from "../protocol";
import { Store } from "../store";

/** The least time between questions, which keeps a sweeping pointer from flooding the server. */
const BREATH_MS = 60;

interface PreviewsState {
  reply?: Answer | Refused;
  /** The reply is to the question now wanted, and not to one a moment earlier. */
  fresh: boolean;
}

interface Wanted {
  question: Question;
  subject: string;
}

export class Previews extends Store<PreviewsState> {
  private wanted?: Wanted;
  private asking = false;

  constructor(private readonly connection: Transport) {
    super({ fresh: false });
  }

  /** While the `subject` stays the same, the last reply stays up until the next arrives, to save a flicker. */
  want(question: Question, subject: string): void {
    if (JSON.stringify(question) === JSON.stringify(this.wanted?.question)) {
      return;
    }
    this.update({ reply: subject === this.wanted?.subject ? this.state.reply : undefined, fresh: false });
    this.wanted = { question, subject };
    void this.ask();
  }

  clear(): void {
    if (this.wanted) {
      this.wanted = undefined;
      this.update({ reply: undefined, fresh: false });
    }
  }

  private async ask(): Promise<void> {
    const asked = this.wanted;
    if (this.asking || asked === undefined) {
      return;
    }
    this.asking = true;
    const breath = new Promise((resume) => setTimeout(resume, BREATH_MS));
    const reply = await this.connection.ask(asked.question);
    if (asked === this.wanted) {
      this.update({ reply, fresh: true });
    }
    await breath;
    this.asking = false;
    if (asked !== this.wanted) {
      await this.ask();
    }
  }
}
