// A game's review as the viewer shows it, with which of its key decisions is open.
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../api";
import type { Loaded } from "../parts/loading";
import type { Review } from "../protocol";
import type { Playhead } from "./playhead";
import type { Recording } from "./recording";
import { chancesByMoment, type Turning, turningsOf } from "./review";

export interface Reviewing {
  /** The first side's, by moment. Absent where there is no graph. */
  chances?: (number | undefined)[];
  /** Why there is none yet. */
  note?: string;
  turnings: Turning[];
  /** It closes when the replay moves away from it. */
  open?: Turning;
  onOpen: (turning?: Turning) => void;
}

function noteOn(loaded: Loaded<Review>): string | undefined {
  if (loaded.value) {
    return undefined;
  }
  return loaded.error ? `There is no graph of the chances. ${messageOf(loaded.error)}` : "Working out the chances…";
}

export function useReviewing(recording: Recording, playhead: Playhead, loaded: Loaded<Review>): Reviewing {
  const review = loaded.value?.chances.length ? loaded.value : undefined;
  const chances = useMemo(() => review && chancesByMoment(recording, review), [review]);
  const turnings = useMemo(() => (review ? turningsOf(recording, review) : []), [review]);
  const [chosen, setChosen] = useState<Turning | undefined>(undefined);
  const onOpen = (turning?: Turning): void => {
    setChosen(turning);
    if (turning) {
      playhead.seek(turning.better ? turning.before : turning.after);
    }
  };
  const { moment, playing } = playhead.state;
  const isShown = chosen && !playing && [chosen.before, chosen.after].includes(moment);
  return { chances, turnings, note: noteOn(loaded), open: isShown ? chosen : undefined, onOpen };
}
