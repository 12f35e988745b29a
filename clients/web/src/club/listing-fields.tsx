// The ticks that list a game at the club, on the form for a new game and in one that is waiting.
import type { VNode } from "preact";
import { MANUAL_TAB } from "../manual";
import { membership } from "../member/membership";
import { useStore } from "../store";
import { CLUB_GUIDE } from "./links";
import { type EmptySeat, isListed, type ListingWishes } from "./listing";

const LONGEST_NOTE = 140;

interface Props {
  seats: EmptySeat[];
  wishes: ListingWishes;
  /** Whether the club sees the game can no longer be changed. */
  settled?: boolean;
  onChange: (wishes: ListingWishes) => void;
}

function Offer({ seats, wishes, onChange }: Props): VNode {
  const { withheld, note } = wishes;
  const toggle = (role: string): void =>
    onChange({
      ...wishes,
      withheld: withheld.includes(role) ? withheld.filter((r) => r !== role) : [...withheld, role],
    });
  return (
    <div class="offer">
      {seats.length > 1 && (
        <fieldset class="inline">
          <legend>Seats to offer</legend>
          {seats.map(({ role, name }) => (
            <label key={role}>
              <input type="checkbox" checked={!withheld.includes(role)} onChange={() => toggle(role)} /> {name}
            </label>
          ))}
        </fieldset>
      )}
      <label class="field">
        <span>A note, if you like</span>
        <input
          maxLength={LONGEST_NOTE}
          placeholder="Such as when you can play"
          value={note}
          onInput={(event) => onChange({ ...wishes, note: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}

export function ListingFields(props: Props): VNode {
  const { seats, wishes, settled, onChange } = props;
  const { me } = useStore(membership);
  const asking = wishes.asking && seats.length > 0;
  const ask = (): void => onChange({ ...wishes, asking: !asking, shown: settled ? wishes.shown : !asking });
  return (
    <div class="listing-fields">
      {seats.length > 0 && (
        <label>
          <input type="checkbox" checked={asking} onChange={ask} /> Post a challenge at the club
        </label>
      )}
      {asking && <Offer {...props} />}
      <label>
        <input
          type="checkbox"
          checked={wishes.shown}
          disabled={settled}
          onChange={() => onChange({ ...wishes, shown: !wishes.shown })}
        />{" "}
        Let the club watch, see the result and replay it
      </label>
      {isListed(wishes, seats) && (
        <p class="hint">
          {me === undefined && "This makes you a member, with no password. "}
          <a href={CLUB_GUIDE} target={MANUAL_TAB}>
            What the club sees
          </a>
        </p>
      )}
    </div>
  );
}
