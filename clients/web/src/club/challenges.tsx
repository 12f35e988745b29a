// The seats that members offer, each taken with one click.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { UMPIRE } from "../desk/acts";
import { PageLink } from "../editor/links";
import { NameField } from "../front/name-field";
import { Thumbnail } from "../front/thumbnail";
import { membership } from "../member/membership";
import { useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { SideBadge } from "../parts/side-badge";
import type { CatalogueEntry, Challenge, ClubLists } from "../protocol";
import { router } from "../router";
import { recall } from "../saved";
import { keepSeat } from "../seats";
import { useStore } from "../store";
import { sideIndex } from "../teams";
import { classes, listed } from "../words";
import { postAcceptance, postListing } from "./api";
import { CHALLENGING } from "./links";
import { Paged } from "./paged";
import { termsInWords, whenInWords } from "./wording";

const FEW_SEATS = 3;
const SETTLING_MS = 600;

interface CardProps {
  challenge: Challenge;
  stock: CatalogueEntry[];
  busy: boolean;
  onTake: (role: string) => void;
  onWithdraw: () => void;
}

function seatedIn({ seats, by }: Challenge): string | undefined {
  const others = Object.values(seats).flatMap(({ player, computer, vacant }) =>
    computer ? "the computer" : player === undefined || player === by || vacant ? [] : player,
  );
  return others.length > 0 ? `With ${listed([...new Set(others)])}.` : undefined;
}

function Seats({ challenge, busy, onTake }: CardProps): VNode {
  const { seats, open, you } = challenge;
  const roles = [...Object.keys(seats), UMPIRE].filter((role) => open.includes(role));
  const nameOf = (role: string): string => seats[role]?.name ?? "an umpire";
  if (you !== undefined) {
    return <p>Waiting for {roles.length > 2 ? `${roles.length} more` : listed(roles.map(nameOf))}.</p>;
  }
  return (
    <p class="buttons">
      {roles.map((role) => (
        <button key={role} type="button" class="seat" disabled={busy} onClick={() => onTake(role)}>
          <SideBadge index={sideIndex(challenge, role)} />
          {role === UMPIRE ? "Be the umpire" : `Play ${nameOf(role)}`}
        </button>
      ))}
    </p>
  );
}

function Card(props: CardProps): VNode {
  const { challenge, stock, busy, onWithdraw } = props;
  const { scenario, terms, by, date, note, shown, game, you, yours } = challenge;
  const known = stock.find(({ name, title }) => name === scenario.name && title === scenario.title);
  return (
    <li
      class={classes(
        "challenge",
        you !== undefined && "joined",
        you === undefined && challenge.open.length > FEW_SEATS && "wide",
      )}
    >
      {known ? (
        <Thumbnail scenario={known} />
      ) : (
        <span class="thumbnail initial" aria-hidden="true">
          {[...scenario.title][0]}
        </span>
      )}
      <header>
        <small class="kind">{stock.find(({ ruleset }) => ruleset === terms.ruleset)?.game}</small>
        <h3>{scenario.title}</h3>
        <p>
          <b>{yours ? "Your challenge" : by}</b> <small>· {whenInWords(date)}</small>
        </p>
        <small>{termsInWords(terms)}</small>
      </header>
      <div>
        {note !== "" && <q>{note}</q>}
        <Seats {...props} />
        <small>
          {seatedIn(challenge)}{" "}
          {shown
            ? "The club can watch it and any rematch, see the result and replay it."
            : "A private game, once its seats are taken."}
        </small>
        {game !== undefined && you !== undefined && (
          <p class="buttons">
            <a class="button" href={`/g/${game}`}>
              To the game
            </a>
            {yours && (
              <button type="button" class="quiet" disabled={busy} onClick={onWithdraw}>
                Withdraw
              </button>
            )}
          </p>
        )}
      </div>
    </li>
  );
}

/** True for a moment after the seats have moved, so that a click meant for one cannot take another. */
function useSettling(challenges: Challenge[]): boolean {
  const seats = JSON.stringify(challenges.map(({ id, open }) => [id, open]));
  const [settled, setSettled] = useState(seats);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(seats), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [seats]);
  return settled !== seats;
}

interface Props {
  lists: ClubLists;
  stock: CatalogueEntry[];
  onChange: () => void;
}

export function Challenges({ lists, stock, onChange }: Props): VNode {
  const { me, loaded } = useStore(membership);
  const [name, setName] = useState(recall("name") ?? "");
  const settling = useSettling(lists.challenges.items);
  const form = useRef<HTMLFormElement>(null);
  const { busy, complaint, run } = useTask(async (work: () => Promise<unknown>) => {
    await work().finally(onChange);
  });
  const take = async ({ id, scenario: { title } }: Challenge, role: string): Promise<void> => {
    await (me ?? membership.join(name));
    const { id: game, token } = await postAcceptance(id, role);
    router.go(keepSeat({ game, role, token, title, holder: "member", opened: Date.now() }));
  };
  const card = (challenge: Challenge): VNode => (
    <Card
      key={challenge.id}
      challenge={challenge}
      stock={stock}
      busy={busy || settling}
      onTake={(role) => form.current?.reportValidity() !== false && run(() => take(challenge, role))}
      onWithdraw={() => run(() => postListing(challenge.game ?? "", { shown: challenge.shown }))}
    />
  );
  return (
    <section class="paper challenges" aria-labelledby="challenges">
      <header>
        <h2 id="challenges">Open challenges</h2>
        <PageLink to={`/#${CHALLENGING}`} look="button primary">
          Post a challenge
        </PageLink>
      </header>
      {loaded && me === undefined && lists.challenges.items.length > 0 && (
        <form ref={form} class="newcomer" onSubmit={(event) => event.preventDefault()}>
          <NameField name={name} onChange={setName} />
          <small>Taking a seat makes you a member. There is no password.</small>
        </form>
      )}
      <Complaint text={complaint} />
      <Paged list="challenges" lists={lists} empty="Nobody is waiting for a game. Post a challenge, and be the first.">
        {(items) => <ul>{items.map(card)}</ul>}
      </Paged>
    </section>
  );
}
