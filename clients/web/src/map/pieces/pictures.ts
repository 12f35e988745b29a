// The pieces' pictures, by the addresses that views give them. They are held as data URLs, which can only be images.
import { useEffect } from "preact/hooks";
import { fetchPicture } from "../../api";
import type { View } from "../../protocol";
import { Store } from "../../store";

export const PICTURE_URL = /^data:image\/(png|jpeg|webp);base64,/;

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

class Pictures extends Store<{ images: Map<string, string> }> {
  private readonly asked = new Set<string>();

  constructor() {
    super({ images: new Map() });
  }

  /** The editor has no server to ask, and gives each picture itself as its address. */
  imageAt(address = ""): string | undefined {
    return PICTURE_URL.test(address) ? address : this.state.images.get(address);
  }

  /** Anything else would tell a stranger's server who had opened his record. */
  keep(addresses: string[], image: string): void {
    if (PICTURE_URL.test(image)) {
      this.update({ images: new Map([...this.state.images, ...addresses.map((each) => [each, image] as const)]) });
    }
  }

  /** Until it comes the piece wears its symbol. One that fails is asked for again when the view's pictures change. */
  async load(game: string, address: string, token?: string): Promise<void> {
    if (this.asked.has(address)) {
      return;
    }
    this.asked.add(address);
    try {
      this.keep([address], await dataUrlOf(await fetchPicture(game, address, token)));
    } catch {
      this.asked.delete(address);
    }
  }
}

export const pictures = new Pictures();

/** Fetches those of the view that have not come yet. A spectator has no token. */
export function usePictures(view: Pick<View, "pictures"> | undefined, game: string, token?: string): void {
  useEffect(() => {
    for (const address of Object.values(view?.pictures ?? {})) {
      void pictures.load(game, address, token);
    }
  }, [view?.pictures]);
}
