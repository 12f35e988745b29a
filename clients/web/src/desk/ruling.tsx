// A player's dealings with the umpire: asking for a ruling, writing to him, and hearing from him.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CourtesyButton } from "../courtesies/buttons";
import { Bookmark } from "../game/bookmark";
import type { Connection } from "../game/connection";
import { useKept } from "../parts/kept";
import type { GameEvent, Option, View } from "../protocol";
import type { SavedSeat } from "../saved";
import { FormDialog, WordsField } from "./form-dialog";
import { isReply } from "./notes";

/** The kinds of event that a player must not miss in his log. */
const WEIGHTY = ["umpire", "rewind"];
const MOST_SHOWN = 3;
const TELL = "tell_umpire";

interface Props {
  connection: Connection;
  view: View;
}

function QuestionDialog({
  connection,
  option,
  onClose,
}: {
  connection: Connection;
  option: Option;
  onClose: () => void;
}): VNode {
  const writes = option.command.verb === TELL;
  const [text, setText, clear] = useKept(writes ? "note" : "question", "");
  const [input] = option.inputs ?? [];
  const send = (): Promise<void> => connection.submit({ ...option.command, text: text.trim() }).then(clear);
  return (
    <FormDialog title={option.label} commit={writes ? "Send it" : "Ask"} ready send={send} onClose={onClose}>
      <p>{option.hint}</p>
      <WordsField label={input?.text ?? ""} max={input?.max} value={text} onChange={setText} />
    </FormDialog>
  );
}

function Standing({ connection, view, onAsk }: Props & { onAsk: (option: Option) => void }): VNode {
  const { options = [], ruling } = view.umpire ?? {};
  const withdrawal = ruling?.question === undefined ? undefined : options.find(({ command }) => command.verb !== TELL);
  const others = options.filter((option) => option !== withdrawal);
  return (
    <>
      {withdrawal && (
        <section class="business" aria-label="Your question">
          <h2>You have asked the umpire</h2>
          <p class="sentence">{ruling?.question}</p>
          <div class="buttons">
            <CourtesyButton connection={connection} option={withdrawal} />
          </div>
        </section>
      )}
      {others.length > 0 && (
        <div class="to-the-umpire">
          {others.map((option) => (
            <button key={option.label} type="button" class="quiet" onClick={() => onAsk(option)}>
              {option.label}…
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** `view` must be the present one. */
export function AskForRuling({ connection, view }: Props): VNode {
  // The form stays open whatever happens at the table, even if he could not open it just then.
  const [asking, setAsking] = useState<Option | undefined>(undefined);
  return (
    <>
      <Standing connection={connection} view={view} onAsk={setAsking} />
      {asking && <QuestionDialog connection={connection} option={asking} onClose={() => setAsking(undefined)} />}
    </>
  );
}

/** Keeps the umpire's latest words before a player until he has noted them. */
export function UmpiresWord({ log, seat }: { log: GameEvent[]; seat: SavedSeat }): VNode | null {
  const bookmark = useMemo(() => new Bookmark("noted", seat), [seat.token]);
  const [noted, setNoted] = useState(bookmark.seq);
  const words = log.filter((event) => WEIGHTY.includes(event.kind) || isReply(event));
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
