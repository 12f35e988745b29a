// The enemy met yesterday, and what is to be done about him.
import type { VNode } from "preact";
import { Complaint } from "../../parts/notice";
import type { Contact, Spot } from "../../protocol";
import { Losses } from "../battles/losses";
import { BattleWays } from "../battles/ways";
import { type Channel, ownChannel, pointOut, type Room, useSender } from "../room";
import { inOrder, type War } from "../war";
import { ON_CONTACT } from "./errands";

const MEANINGS: Record<string, string> = {
  fight: "Offer battle.",
  screen: "Give ground slowly, and hold them up. You may be caught.",
  withdraw: "Fall back the way that you came.",
};

export function SpotHeading({ room, title, where }: { room: Room; title: string; where: Spot }): VNode {
  return (
    <header>
      <h3>
        {title} {where.text}
      </h3>
      <button type="button" class="quiet" onClick={() => pointOut(room, where.at)}>
        Show
      </button>
    </header>
  );
}

interface ChoicesProps {
  channel: Channel;
  handle: string;
  chosen?: string;
}

export function ContactChoices({ channel, handle, chosen }: ChoicesProps): VNode {
  const { busy, complaint, send } = useSender(channel);
  return (
    <>
      <div class="contact-choices">
        {ON_CONTACT.map(([choice, label]) => (
          <button
            key={choice}
            type="button"
            aria-pressed={choice === chosen}
            disabled={busy}
            onClick={() => send({ verb: "choose", contact: handle, choice })}
          >
            <b>{label}</b> <small>{MEANINGS[choice]}</small>
          </button>
        ))}
      </div>
      <Complaint text={complaint} />
    </>
  );
}

export function openContacts({ campaign }: War): [string, Contact][] {
  return inOrder(campaign.contacts).filter(([, { state }]) => state !== "settled");
}

/** One that is settled stays for the day, so that he learns how. */
function currentContacts({ campaign: { contacts, time, turn, day_hours } }: War): [string, Contact][] {
  return inOrder(contacts).filter(
    ([, { state, time: met, battle }]) =>
      state !== "settled" || met.hour > time.hour - day_hours || battle?.settled_in === turn,
  );
}

export function Contacts({ room }: { room: Room }): VNode {
  return (
    <>
      {currentContacts(room.view).map(([handle, contact]) => (
        <section
          key={handle}
          class={contact.state === "settled" ? "slip" : "slip urgent"}
          aria-label={`Contact ${contact.where.text}`}
        >
          <SpotHeading room={room} title={contact.battle ? "Battle" : "Contact"} where={contact.where} />
          <p>
            {contact.battle?.state !== "settled" && contact.text} {contact.battle?.text}
          </p>
          {contact.battle && <Losses campaign={room.view.campaign} battle={contact.battle} />}
          {contact.battle && <BattleWays room={room} handle={handle} battle={contact.battle} />}
          {contact.state === "choosing" && (
            <>
              <ContactChoices channel={ownChannel(room)} handle={handle} chosen={contact.choice} />
              <p class="hint">Your choice is secret, and can be changed until everybody there has made one.</p>
            </>
          )}
        </section>
      ))}
    </>
  );
}
