// How much room lettering takes. It is estimated, so that a map is laid out alike before and after its typeface loads.
import { INCH } from "../geometry";

/** How far down a line of lettering its letters stand, as a share of its size. */
export const BASELINE = 0.8;
const SIZE_PIXELS = 13;
const LARGEST = 2 * INCH;

/** As shares of the lettering's size. The first that matches counts. */
const WIDTHS: [RegExp, number][] = [
  [/[ ,.’'ijlī]/, 0.26],
  [/[-frstIJ]/, 0.35],
  [/[MW★]/, 0.92],
  [/[mw\p{Lu}]/u, 0.72],
  [/[\p{Script=Latin}\d]/u, 0.5],
  [/[\p{L}\p{So}]/u, 1],
];
const USUAL_WIDTH = 0.5;

export function widthOf(text: string, size: number): number {
  const shareOf = (letter: string): number => WIDTHS.find(([sort]) => sort.test(letter))?.[1] ?? USUAL_WIDTH;
  return size * [...text].reduce((sum, letter) => sum + shareOf(letter), 0);
}

/** The size of lettering that keeps to the screen and not to the map, except from very far off. */
export function letteringAt(pixel: number): number {
  return Math.min(SIZE_PIXELS * pixel, LARGEST);
}
