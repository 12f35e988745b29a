// Whatever lies between the players now: a proposal to answer, a refusal, a time-out, a paused clock, or a rematch.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../game/connection";
import { useBroughtIntoView } from "../parts/in-sight";
import { type Submission, useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { GameEvent, Option, View } from "../protocol";
import { router } from "../router";
import type { SavedSeat } from "../saved";
import { followRematch, hasRematch } from "../seats";
import { seatTitle } from "../teams";
import { listed } from "../words";
import { CourtesyButton, courtesiesOf } from "./buttons";
import { Declined, TimeOutWarning } from "./notices";

interface Props {
  connection: Connection;
  /** The present view, however far behind the playback is. */
  view: View;
  log: GameEvent[];
  rematch: Submission;
}

/** Leads into the new game if it is agreed while he is here. Later, he may have come back to look over the old one. */
export function useRematch(view: View, seat?: SavedSeat): Submission {
  const rematch = useSubmission(async () => seat && router.go(await followRematch(seat)));
  const agreedBefore = useRef(view.rematch);
  useEffect(() => {
    if (hasRematch(view) && !agreedBefore.current) {
      rematch.submit();
    }
  }, [view.rematch]);
  return rematch;
}

function Matter({
  connection,
  title,
  text,
  note,
  options,
}: {
  connection: Connection;
  title: string;
  text?: string;
  note?: string;
  options: Option[];
}): VNode {
  const element = useBroughtIntoView<HTMLElement>([text]);
  return (
    <section ref={element} class="business" aria-label={title}>
      <h2>{title}</h2>
      {text && <p class="sentence">{text}</p>}
      <p class="hint">{note}</p>
      <div class="buttons">
        {options.map((option) => (
          <CourtesyButton
            key={option.label}
            connection={connection}
            option={option}
            strong={option.command.verb === "accept"}
          />
        ))}
      </div>
    </section>
  );
}

function Rematch({ rematch }: Pick<Props, "rematch">): VNode {
  return (
    <section class="business" aria-label="Rematch">
      <h2>A rematch is agreed</h2>
      <Complaint text={rematch.complaint} />
      <div class="buttons">
        <button type="button" class="primary" disabled={rematch.busy} onClick={rematch.submit}>
          Go to the rematch
        </button>
      </div>
    </section>
  );
}

function playersInWords(view: View, roles: string[]): string {
  return listed(roles.map((role) => (role === view.you ? "you" : seatTitle(view, role))));
}

/** A side resigns only when all of its players have. */
function Resigning({ connection, view }: Pick<Props, "connection" | "view">): VNode | null {
  const { resigning = [], outcome } = view;
  return resigning.length === 0 || outcome ? null : (
    <Matter
      connection={connection}
      title="Should your side resign?"
      text={`For resigning: ${playersInWords(view, resigning)}.`}
      note="The game goes on until all of your side agree."
      options={courtesiesOf(view, "fight_on", "resign")}
    />
  );
}

export function PendingCourtesies({ connection, view, log, rematch }: Props): VNode {
  const { proposal } = view;
  const resuming = courtesiesOf(view, "resume");
  return (
    <>
      <TimeOutWarning view={view} />
      <Declined view={view} log={log} />
      {proposal && (
        <Matter
          key={proposal.text}
          connection={connection}
          title={courtesiesOf(view, "accept").length > 0 ? "Do you agree?" : "Waiting for an answer"}
          text={proposal.text}
          note={proposal.awaited && `Still to agree: ${playersInWords(view, proposal.awaited)}.`}
          options={courtesiesOf(view, "accept", "decline", "withdraw")}
        />
      )}
      <Resigning connection={connection} view={view} />
      {resuming.length > 0 && <Matter connection={connection} title="The clock is paused" options={resuming} />}
      {hasRematch(view) && <Rematch rematch={rematch} />}
    </>
  );
}
