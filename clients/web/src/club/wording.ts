// What the club's lists say of a game.
import { isDoubleBlind } from "../blindness";
import { DAY } from "../dates";
import type { ClubTerms } from "../protocol";
import { isAtRealTable } from "../real-table/way";
import { counted, spanInWords } from "../words";

const AGO = new Intl.RelativeTimeFormat("en-NZ", { numeric: "auto" });
const MINUTES_AN_HOUR = 60;
const MINUTES_A_DAY = 24 * MINUTES_AN_HOUR;

/** `date` is in seconds since 1970. */
export function whenInWords(date: number): string {
  const minutes = Math.floor((Date.now() / 1000 - date) / 60);
  if (minutes < MINUTES_AN_HOUR) {
    return minutes < 1 ? "just now" : AGO.format(-minutes, "minute");
  }
  return minutes < MINUTES_A_DAY ? AGO.format(-Math.floor(minutes / MINUTES_AN_HOUR), "hour") : DAY.format(date * 1000);
}

function paceOf({ clock, turns, options }: ClubTerms): string {
  const time = clock?.seconds === undefined ? undefined : spanInWords(clock.seconds * 1000);
  if (turns !== undefined) {
    return `Campaign of ${counted(turns, "turn")}, ${time ? `${time} each` : "no deadline"}`;
  }
  if (isAtRealTable(options)) {
    return "At a real table";
  }
  return `${clock?.pace === "post" ? "By post" : "Live"}, ${time ? `${time} a decision` : "no clock"}`;
}

export function termsInWords(terms: ClubTerms): string {
  return [paceOf(terms), isDoubleBlind(terms) && "double-blind", terms.umpired && "umpired"]
    .filter(Boolean)
    .join(" · ");
}
