// A player's dealings with the umpire: asking for a ruling, and hearing from him.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CourtesyButton } from "../courtesies/buttons";
import { Bookmark } from "../game/bookmark";
import type { Link } from "../game/link";
import { useKept } from "../parts/kept";
import type { GameEvent, Option, View } from "../protocol";
import type { SavedSeat } from "../saved";
import { FormDialog, WordsField } from "./form-dialog";

/** The kinds of event that a player must not miss in his log. */
const WEIGHTY = ["umpire", "rewind"];
const MOST_SHOWN = 3;

interface Props {
  link: Link;
  view: View;
}

function QuestionDialog({ link, option, onClose }: { link: Link; option: Option; onClose: () => void }): VNode {
  const [text, setText, clear] = useKept("question", "");
  const [input] = option.inputs ?? [];
  const send = (): Promise<void> => link.submit({ ...option.command, text: text.trim() }).then(clear);
  return (
    <FormDialog title={option.label} commit="Ask" ready send={send} onClose={onClose}>
      <p>{option.hint}</p>
      <WordsField label={input?.text ?? ""} max={input?.max} value={text} onChange={setText} />
    </FormDialog>
  );
}

function Standing({ link, view, onAsk }: Props & { onAsk: (option: Option) => void }): VNode | null {
  const [option] = view.umpire?.options ?? [];
  const question = view.umpire?.ruling?.question;
  if (option === undefined) {
    return null;
  }
  if (question !== undefined) {
    return (
      <section class="business" aria-label="Your question">
        <h2>You have asked the umpire</h2>
        <p class="sentence">{question}</p>
        <div class="buttons">
          <CourtesyButton link={link} option={option} />
        </div>
      </section>
    );
  }
  return (
    <div class="to-the-umpire">
      <button type="button" class="quiet" onClick={() => onAsk(option)}>
        {option.label}…
      </button>
    </div>
  );
}

/** `view` must be the present one. */
export function AskForRuling({ link, view }: Props): VNode {
  // The form stays open whatever happens at the table, even if he could not open it just then.
  const [asking, setAsking] = useState<Option | undefined>(undefined);
  return (
    <>
      <Standing link={link} view={view} onAsk={setAsking} />
      {asking && <QuestionDialog link={link} option={asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}

/** Keeps the umpire's latest words before a player until he has noted them. */
export function UmpiresWord({ log, seat }: { log: GameEvent[]; seat: SavedSeat }): VNode | null {
  const bookmark = useMemo(() => new Bookmark("noted", seat), [seat.token]);
  const [noted, setNoted] = useState(bookmark.seq);
  const words = log.filter(({ kind }) => WEIGHTY.includes(kind));
  const note = (): void => {
    bookmark.moveTo(words.length);
    setNoted(words.length);
  };
  return words.length <= noted ? null : (
    <section class="business" aria-label="From the umpire">
      {words.slice(Math.max(noted, words.length - MOST_SHOWN)).map(({ text }, index) => (
        <p key={index}>{text}</p>
      ))}
      <div class="buttons">
        <button type="button" onClick={note}>
          Noted
        </button>
      </div>
    </section>
  );
}
