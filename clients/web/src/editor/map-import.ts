// Universal VTT maps. The server makes the scenario; only the picture is dealt with here, as an export's is far too large to send.
import type { Checked } from "../protocol";
import { slugOf } from "./file";
import { isBranch } from "./paths";
import { readPicture } from "./photo/reading";
import { checkBytes } from "./requests";

export const MAP_TYPES = ".dd2vtt,.uvtt,.df2vtt";

const ENDING = /\.(dd2vtt|uvtt|df2vtt)$/i;
const MOST_MEBIBYTES = 100;

export function isMap({ name }: File): boolean {
  return ENDING.test(name);
}

async function parsed(file: File): Promise<Record<string, unknown>> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`“${file.name}” is larger than ${MOST_MEBIBYTES} MiB. Export it with fewer pixels to a square.`);
  }
  const map: unknown = await file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
  if (!isBranch(map) || !isBranch(map.resolution)) {
    throw new Error(`“${file.name}” is not a whole Universal VTT map. Export it again.`);
  }
  return map;
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64.slice(base64.indexOf(",") + 1));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

async function shrunk(base64: string, name: string): Promise<string> {
  try {
    const { image } = await readPicture(new File([bytesOf(base64)], name));
    return image.slice(image.indexOf(",") + 1);
  } catch {
    throw new Error(`The picture in “${name}” is damaged. Export the map again.`);
  }
}

/** The scenario is named after the file. */
export async function checkMap(file: File): Promise<Checked> {
  const map = await parsed(file);
  const image = typeof map.image === "string" && map.image !== "" ? await shrunk(map.image, file.name) : map.image;
  const checked = await checkBytes(new Blob([JSON.stringify({ ...map, image })]));
  const title = file.name.replace(ENDING, "").replaceAll("_", " ").trim().slice(0, 60);
  if (checked.scenario?.ruleset === undefined || title === "") {
    return checked;
  }
  const scenario = { ...checked.scenario, title, name: slugOf(title, "map") };
  return { ...checked, scenario, entry: checked.entry && { ...checked.entry, title } };
}
