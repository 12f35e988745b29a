import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api";
import { isSignedOut } from "../member/api";
import { deviceToken } from "../member/device";
import { membership } from "../member/membership";
import { useLoaded } from "../parts/loading";
import { useTicks } from "../parts/ticks";
import type { Club } from "../protocol";
import { useStore } from "../store";
import { fetchClub } from "./api";

export interface FreshClub {
  /** The latest that came, so that a lost connection does not empty the page. */
  club?: Club;
  complaint?: string;
  refresh: () => void;
}

/** Asks again at that interval while the page is in sight. */
export function useClub(intervalMs: number): FreshClub {
  const [changes, setChanges] = useState(0);
  useStore(membership);
  const tick = useTicks(intervalMs);
  const { value, error } = useLoaded(fetchClub, [tick, changes, deviceToken()].join());
  useEffect(() => void (isSignedOut(error) && membership.load()), [error]);
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return {
    club: latest.current,
    complaint: error ? messageOf(error) : undefined,
    refresh: () => setChanges((count) => count + 1),
  };
}
