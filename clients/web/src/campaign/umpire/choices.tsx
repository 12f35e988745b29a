// What each commander at a contact has chosen, and the umpire's choosing in his place.
import type { VNode } from "preact";
import { viewerName } from "../../desk/acts";
import { SideBadge } from "../../parts/side-badge";
import type { EngagementParty } from "../../protocol";
import { ContactChoices, openContacts } from "../commander/contacts";
import { Fold } from "../fold";
import { type Room, useAnswer } from "../room";
import { isWar } from "../war";
import { inPlaceOf } from "./acts";

interface Props {
  room: Room;
  party: EngagementParty;
}

/** Each commander numbers his own contacts, so only his view says which this is. */
function useHisHandle({ room, party: { commander, forces } }: Props): string | undefined {
  const reply = useAnswer(room, { ask: "view", as: commander });
  const view = reply?.type === "answer" ? reply.view : undefined;
  const contacts = view && isWar(view) ? openContacts(view) : [];
  const isThere = (force: string): boolean => forces.includes(`${commander}.${force}`);
  return contacts.find(([, contact]) => contact.forces.some(isThere))?.[0];
}

export function PartyChoice({ room, party }: Props): VNode {
  const { commander, side, choice } = party;
  const handle = useHisHandle({ room, party });
  const name = viewerName(room.view, commander);
  return (
    <fieldset>
      <legend>
        <SideBadge index={room.view.campaign.sides[side]?.index} />
        {name}: <b>{choice ?? "has not chosen"}</b>
      </legend>
      {handle && (
        <Fold title="Choose for them" about={`${commander}.${handle}`}>
          <ContactChoices channel={inPlaceOf(room, commander)} handle={handle} chosen={choice} />
        </Fold>
      )}
    </fieldset>
  );
}
