// Letters, which go by courier and may never arrive.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { viewerName } from "../../desk/acts";
import { useKept } from "../../parts/kept";
import { Complaint } from "../../parts/notice";
import type { Letter } from "../../protocol";
import { sideIndex } from "../../teams";
import { classes, counted } from "../../words";
import { type Choices, Prose, Select, submitting, Tick, tidied, toggled } from "../fields";
import { asking, ownChannel, type Room, takesOrders, useSender } from "../room";
import { commandersOf, freshestFirst, inOrder, type War } from "../war";
import { Sightings } from "./reports";

function fateOf(view: War, { status, sent, received, captor }: Letter): string {
  const when = received ? ` on ${received.text}` : "";
  const fates: Record<Letter["status"], string> = {
    draft: "It leaves at dawn.",
    sent: "You will not be told whether it arrives.",
    received: `Received${when}.`,
    captured: `Captured${captor ? ` by ${viewerName(view, captor)}` : ""}${when}.`,
    riding: "Still on the road.",
    lost: "Lost on the way.",
    dropped: "Stopped by the umpire.",
  };
  return status === "draft" ? fates.draft : `Sent on ${sent.text}. ${fates[status]}`;
}

export function LetterSheet({
  view,
  letter,
  children,
}: {
  view: War;
  letter: Letter;
  children?: ComponentChildren;
}): VNode {
  const ends = [
    letter.from !== view.you && `from ${viewerName(view, letter.from)}`,
    letter.to !== view.you && `to ${viewerName(view, letter.to)}`,
  ];
  return (
    <li class={classes("slip", letter.from === view.you && "own-letter")}>
      <h3>Letter {ends.filter(Boolean).join(" ")}</h3>
      <p class="written">{letter.text}</p>
      {letter.enclosed && <Sightings view={view} sightings={letter.enclosed} />}
      <p class="hint">{fateOf(view, letter)}</p>
      {children}
    </li>
  );
}

/** Allies first. */
function addressees(view: War): Choices {
  const others = commandersOf(view).filter((role) => role !== view.you);
  const isAlly = (role: string): boolean => sideIndex(view, role) === sideIndex(view, view.you);
  return [
    ...others.filter(isAlly).map((role): [string, string] => [role, viewerName(view, role)]),
    ...others
      .filter((role) => !isAlly(role))
      .map((role): [string, string] => [role, `${viewerName(view, role)} (enemy)`]),
  ];
}

interface WritingProps {
  room: Room;
  to: string;
  text: string;
  setTo: (to: string) => void;
  setText: (text: string) => void;
}

function Writing({ room, to, text, setTo, setText }: WritingProps): VNode {
  const { view } = room;
  const [ticked, setTicked] = useKept<string[]>("enclosures", []);
  const { busy, complaint, send } = useSender(ownChannel(room));
  const sightings = freshestFirst(view.campaign.sightings);
  const enclose = ticked.filter((key) => view.campaign.sightings?.[key]);
  const couriers = view.campaign.letters_left ?? 0;
  const post = (): void =>
    send({ verb: "letter", to, text: tidied(text), enclose }, () => {
      setText("");
      setTicked([]);
    });
  return (
    <form class="errand" onSubmit={submitting(post)}>
      <Select label="To" value={to} choices={addressees(view)} none="Choose a commander" onChange={setTo} />
      <Prose label="Your letter" value={text} onChange={setText} />
      {sightings.length > 0 && (
        <details>
          <summary>Enclose sightings ({enclose.length})</summary>
          {sightings.map(([key, sighting]) => (
            <Tick
              key={key}
              label={sighting.text}
              value={enclose.includes(key)}
              onChange={(on) => setTicked(toggled(enclose, key, on))}
            />
          ))}
        </details>
      )}
      <Complaint text={complaint} />
      <div class="buttons">
        <button type="submit" class="primary" disabled={busy || !takesOrders(view) || couriers === 0}>
          Give it to a courier
        </button>
        <span class="hint">
          {takesOrders(view)
            ? `${counted(couriers, "courier")} left today.`
            : "No courier goes just now. Your words are kept."}
        </span>
      </div>
    </form>
  );
}

const TEARING = {
  title: "Tear it up?",
  text: "You are writing another letter, so this one’s words would be lost.",
  yes: "Tear it up",
  no: "Keep it",
};

/** Its words go back into the form, unless that is in use. */
function Recall({ room, handle, onBack }: { room: Room; handle: string; onBack?: () => void }): VNode {
  const { busy, complaint, send } = useSender(asking(ownChannel(room), !onBack && TEARING));
  return (
    <div class="buttons">
      <button type="button" disabled={busy} onClick={() => send({ verb: "recall", letter: handle }, onBack)}>
        {onBack ? "Take it back" : "Tear it up"}
      </button>
      <Complaint text={complaint} />
    </div>
  );
}

export function lettersReceived({ campaign, you }: War): number {
  return Object.values(campaign.letters ?? {}).filter(({ from, received }) => from !== you || received).length;
}

export function Letters({ room }: { room: Room }): VNode {
  const letters = inOrder(room.view.campaign.letters).reverse();
  const open = takesOrders(room.view);
  const [to, setTo] = useKept("addressee", "");
  const [text, setText] = useKept("letter", "");
  const [unfolded, setUnfolded] = useState(text !== "" || letters.length === 0);
  const writable = text !== "" || ["orders", "closed"].includes(room.view.campaign.stage);
  const rewrite = (letter: Letter): void => {
    setTo(letter.to);
    setText(letter.text);
    setUnfolded(true);
  };
  return (
    <>
      {writable && (
        <details class="fold" open={unfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
          <summary>Write a letter</summary>
          <Writing {...{ room, to, text, setTo, setText }} />
        </details>
      )}
      {!writable && letters.length === 0 && <p class="hint">You have no letters.</p>}
      <ul class="slips">
        {letters.map(([key, letter]) => (
          <LetterSheet key={key} view={room.view} letter={letter}>
            {open && letter.status === "draft" && (
              <Recall room={room} handle={key} onBack={text === "" ? () => rewrite(letter) : undefined} />
            )}
          </LetterSheet>
        ))}
      </ul>
    </>
  );
}
