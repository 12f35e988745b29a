// The question that is put before something is lost for good.
import type { VNode } from "preact";
import { Store, useStore } from "../store";
import { Dialog } from "./dialog";

export interface Question {
  /** Such as "Forget this game?". */
  title: string;
  /** What would be lost. */
  text: string;
  /** The words on the two buttons. Each names its deed: "Forget it" and "Keep it". */
  yes: string;
  no: string;
}

interface Pending extends Question {
  settle: (agreed: boolean) => void;
}

class Questions extends Store<{ pending?: Pending }> {
  put(question: Question): Promise<boolean> {
    this.answer(false);
    return new Promise((settle) => this.update({ pending: { ...question, settle } }));
  }

  answer(agreed: boolean): void {
    this.state.pending?.settle(agreed);
    this.update({ pending: undefined });
  }
}

const questions = new Questions({});

/** Whether he says yes. Escape means no. */
export function confirmed(question: Question): Promise<boolean> {
  return questions.put(question);
}

/** The page has one, which shows whatever is being asked. */
export function QuestionDialog(): VNode | null {
  const { pending } = useStore(questions);
  if (pending === undefined) {
    return null;
  }
  const yes = (
    <button type="button" onClick={() => questions.answer(true)}>
      {pending.yes}
    </button>
  );
  return (
    <Dialog title={pending.title} leave={pending.no} action={yes} onClose={() => questions.answer(false)}>
      <p>{pending.text}</p>
    </Dialog>
  );
}
