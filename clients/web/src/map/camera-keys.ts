// The keys that every map shares.
import type { Point } from "../protocol";
import type { Camera } from "./camera";
import { ZOOM_STEP } from "./tools";

const PAN_PIXELS = 80;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const ZOOMS: Record<string, (camera: Camera) => void> = {
  "+": (camera) => camera.zoom(ZOOM_STEP),
  "=": (camera) => camera.zoom(ZOOM_STEP),
  "-": (camera) => camera.zoom(1 / ZOOM_STEP),
  "0": (camera) => camera.fit(),
};

/** With one of these held, a key is the browser's. */
export function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

export function zoomByKey(camera: Camera, event: KeyboardEvent): void {
  const zoom = ZOOMS[event.key];
  if (zoom && !isChord(event)) {
    event.preventDefault();
    zoom(camera);
  }
}

/** For a map with no cursor, where the arrows pan. */
export function lookAbout(camera: Camera, event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (arrow && !isChord(event)) {
    event.preventDefault();
    camera.pan([-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS]);
  }
  zoomByKey(camera, event);
}
