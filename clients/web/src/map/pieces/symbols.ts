// The symbols that a piece may wear, after the usual signs of military maps. Each is strokes, within 30 of the origin.
import { circle } from "../pen";

const FRAME = "M-30-20h60v40h-60z";
const STAR = "M0-28l7 19 21 1-16 13 5 20L0 14-17 25l5-20-16-13 21-1z";

export const SYMBOLS = new Map<string, string>([
  ["infantry", `${FRAME}M-30-20 30 20M30-20-30 20`],
  ["cavalry", `${FRAME}M30-20-30 20`],
  ["artillery", `${FRAME}${circle([0, 0], 6)}${circle([0, 0], 2)}`],
  ["armour", "M-13-17h26a17 17 0 0 1 0 34h-26a17 17 0 0 1 0-34z"],
  ["vehicle", `M-29 10v-26h36v10h14l8 8v8z${circle([-15, 17], 6)}${circle([16, 17], 6)}`],
  ["scouts", `M-30 0Q0-34 30 0Q0 34-30 0z${circle([0, 0], 6)}`],
  ["commander", STAR],
  ["engineer", "M-26 14v-26h52v26M0-12v22"],
  ["supply", `${FRAME}M-30 7h60`],
  ["ship", "M0-20v46M-14-10h28M-25 8Q-20 26 0 26T25 8M0-20a5 5 0 1 1 1 0"],
  ["aircraft", "M0-28v54M-28 4 0-10 28 4M-11 27 0 20l11 7"],
  ["figure", `${circle([0, -15], 11)}M-22 25Q-22 2 0 2T22 25z`],
  ["creature", "M-22-26l8 14h28l8-14v30L0 28-22 4zM-10 1h1M9 1h1"],
  ["blind", "M-14-13Q-14-27 0-27T14-14Q14-6 6-2T0 10M0 24v1"],
  ["smoke", "M-17 16a13 13 0 0 1-2-25a16 16 0 0 1 30-4a15 15 0 0 1 7 29z"],
  ["fire", "M0-28Q4-12 15-3T0 26Q-24 22-17 0l7 5Q-10-14 0-28z"],
  ["flag", "M-16 28v-55l38 13-38 13"],
  ["marker", "M0-26 26 0 0 26-26 0z"],
]);
