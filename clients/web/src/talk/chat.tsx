import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../game/session";
import { useKept } from "../parts/kept";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { SideBadge } from "../parts/side-badge";
import type { View } from "../protocol";
import { useStore } from "../store";
import { sideIndex } from "../teams";
import { classes } from "../words";
import { AudienceChoice, deliveryOf, hearersInWords } from "./audience";
import { isConfined, placeOf, type Remark } from "./talk";

interface Props {
  session: Session;
  view: View;
}

function Line({ session: { talk, camera }, view, remark }: Props & { remark: Remark }): VNode {
  const { kind, side, facts, audience } = remark;
  const place = placeOf(remark);
  const delivery = deliveryOf(remark, view);
  const show = (): void => {
    talk.mark(remark);
    camera.show(place ?? camera.state.centre);
  };
  return (
    <li class={classes("entry", isConfined(audience) && "to-side")}>
      <SideBadge index={sideIndex(view, side)} />
      {kind === "ping" ? (
        <i>
          <bdi>{String(facts?.name)}</bdi> {remark.arrow ? "draws an arrow." : "points at the map."}
        </i>
      ) : (
        <>
          <b>
            <bdi>{String(facts?.name)}</bdi>:
          </b>{" "}
          <bdi>{String(facts?.said)}</bdi>
        </>
      )}
      {delivery && <small>{delivery}</small>}
      {place && (
        <button type="button" class="quiet" onClick={show}>
          Show where
        </button>
      )}
    </li>
  );
}

/** The box is free for the next remark at once, and gets a refused one back. */
function Saying({ session: { connection, talk }, view }: Props): VNode {
  const label = `Say to ${hearersInWords({ talk, view })}`;
  const [text, setText] = useKept("chat", "");
  const { complaint, submit } = useSubmission(async () => {
    setText("");
    const reply = await connection.send(talk.commandFor({ text: text.trim() }, view));
    if (reply.type === "refused") {
      setText((since) => text + since);
      throw new Error(reply.message);
    }
  });
  return (
    <form class={classes("saying", isConfined(talk.audienceIn(view)) && "to-side")} onSubmit={submit}>
      <Complaint text={complaint} />
      <AudienceChoice talk={talk} view={view} />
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
              Chat is saved with the game. {view.umpire && "The umpire hears all of it. "}Spectators do not see it.
            </li>
          )}
          {remarks.map((remark) => (
            <Line key={remark.id} session={session} view={view} remark={remark} />
          ))}
        </ol>
      </section>
      <Saying session={session} view={view} />
    </>
  );
}
