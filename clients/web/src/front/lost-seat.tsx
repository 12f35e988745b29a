// What a player is told when this browser no longer has his seat, and the ways back to it.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { UMPIRE } from "../desk/acts";
import { ME } from "../member/device";
import { CopyLink } from "../parts/copy-link";
import { usePageTitle } from "../parts/page-title";
import type { View } from "../protocol";
import { router } from "../router";
import { watchLink } from "../seats";

const TITLE = "This browser has no seat in this game";

interface Props {
  game: string;
  /** The spectators'. */
  view: View;
  /** The role that the address named, if it did. */
  side: string | null;
}

/** Each person's role, and the words by which he will know himself. */
function peopleIn({ seats, umpire }: View): [string, string][] {
  const players = Object.entries(seats)
    .filter(([, { player, computer, vacant }]) => player && !computer && !vacant)
    .map(([role, { player, name }]): [string, string] => [role, `${player} (${name})`]);
  return umpire?.player ? [...players, [UMPIRE, `${umpire.player} (the umpire)`]] : players;
}

function AskTheHost({ game, view, side }: Props): VNode {
  const people = peopleIn(view);
  const [role, setRole] = useState(people.find(([each]) => each === side || people.length === 1)?.[0]);
  return (
    <>
      <fieldset>
        <legend>Who are you?</legend>
        {people.map(([each, words]) => (
          <label key={each}>
            <input type="radio" name="who" checked={each === role} onChange={() => setRole(each)} /> <bdi>{words}</bdi>
          </label>
        ))}
      </fieldset>
      {role !== undefined && (
        <>
          <CopyLink key={role} label="For the host" link={`kohu-server reissue ${location.origin}/g/${game} ${role}`} />
          <p class="hint">
            The host adds <code>--data</code> and the server’s folder, if it is not the usual one.
          </p>
        </>
      )}
    </>
  );
}

/** A battle has no links of its own. */
function WayByCampaign({ id, title }: { id: string; title: string }): VNode {
  return (
    <p>
      This battle is part of {title}. <a href={`/g/${id}`}>Get your seat in the campaign back</a>, and it will open the
      battle too.
    </p>
  );
}

function Ways(props: Props): VNode {
  return (
    <>
      <h2>If you are a member</h2>
      <p>
        Open your personal link here. <a href={ME}>A lost one can be replaced</a>.
      </p>
      <h2>If another browser or device still has it</h2>
      <p>
        Open the game there, press <b>Share</b>, then <b>Show the code and link</b>, and open that link here. A link
        that you saved earlier works too.
      </p>
      <h2>If none has</h2>
      <p>
        Send this command to whoever runs this server. It gives them a new link for you, with your game just as it
        stands. You will have to set up your alerts again.
        {props.view.umpire && " The umpire can also invite a player back, as a substitute."}
      </p>
      <AskTheHost {...props} />
    </>
  );
}

export function LostSeat(props: Props): VNode {
  const { game, view } = props;
  const { campaign, title } = view.scenario;
  const timed = view.clock?.seconds !== undefined && !view.clock.paused && !view.outcome;
  const nobodySeated = peopleIn(view).length === 0;
  usePageTitle(TITLE);
  useEffect(() => {
    if (nobodySeated) {
      router.replace(watchLink(game));
    }
  }, []);
  return (
    <main class="paper letter lost-seat">
      <p class="dateline">{title}</p>
      <h1>{TITLE}</h1>
      <p role="alert">
        If you were playing here, the browser has lost your seat. Clearing its data does that, and so may Safari after a
        week away. Your game is safe on the server{timed ? <b>, but its clock has not stopped</b> : ""}.
      </p>
      {campaign ? <WayByCampaign {...campaign} /> : <Ways {...props} />}
      <p class="buttons">
        <a class="button" href={watchLink(game)}>
          Watch the game
        </a>
        <a class="button" href="/">
          To the front page
        </a>
      </p>
    </main>
  );
}
