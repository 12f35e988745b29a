import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../game/session";
import { useKept } from "../parts/kept";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { SideBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import { useStore } from "../store";
import { sideIndex } from "../words";
import type { Remark } from "./talk";

interface Props {
  session: Session;
  view: View;
}

function Line({ session: { talk, camera }, view, remark }: Props & { remark: Remark }): VNode {
  const { kind, side, facts, text, to } = remark;
  const show = (): void => {
    talk.mark(remark);
    camera.show(to ?? camera.state.centre);
  };
  return (
    <li class="entry">
      <SideBadge index={sideIndex(view.seats, side)} />
      {kind === "ping" ? (
        <i>{text}</i>
      ) : (
        <>
          <b>
            <bdi>{String(facts?.name)}</bdi>:
          </b>{" "}
          <bdi>{String(facts?.said)}</bdi>
        </>
      )}
      {to && (
        <button type="button" class="quiet" onClick={show}>
          Show where
        </button>
      )}
    </li>
  );
}

/** The box is free for the next remark at once, and gets a refused one back. */
function Saying({ session: { connection }, view }: Props): VNode {
  const label = view.umpire ? "Say to the table" : "Say to your opponent";
  const [text, setText] = useKept("chat", "");
  const { complaint, submit } = useSubmission(async () => {
    setText("");
    const reply = await connection.send({ verb: "say", text: text.trim() });
    if (reply.type === "refused") {
      setText((since) => text + since);
      throw new Error(reply.message);
    }
  });
  return (
    <form class="saying" onSubmit={submit}>
      <Complaint text={complaint} />
      <input
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" disabled={text.trim() === ""}>
        Send
      </button>
    </form>
  );
}

export function Chat({ session, view }: Props): VNode {
  const { talk } = session;
  const { remarks } = useStore(talk);
  useEffect(() => talk.readAll(), [remarks]);
  return (
    <>
      <section class="log" aria-label="What has been said" tabindex={0}>
        <ol>
          {remarks.length === 0 && (
            <li class="hint">
              Chat is saved with the game. {view.umpire && "The umpire and both players hear it. "}Spectators do not see
              it.
            </li>
          )}
          {remarks.map((remark) => (
            <Line key={remark.seq} session={session} view={view} remark={remark} />
          ))}
        </ol>
      </section>
      <Saying session={session} view={view} />
    </>
  );
}
