// Each page is fetched when first drawn, so that a phone shows an invitation sooner. Each file here imports `table`,
// which imports `main`, or esbuild would cut what they share with those into dozens of chunks, a request each.
import type { FunctionComponent } from "preact";
import { useLoaded } from "../parts/loading";
import type { View } from "../protocol";

/** Once `load` is done, it is drawn at once, with no pass in which it is loading. */
type Lazy<Props> = FunctionComponent<Props> & { load: () => Promise<void> };

/** An `extra` is a small part of a page, which goes on without it. */
function lazy<Props extends object>(fetchPart: () => Promise<FunctionComponent<Props>>, extra = false): Lazy<Props> {
  let Part: FunctionComponent<Props> | undefined;
  const load = async (): Promise<void> => {
    Part ??= await fetchPart();
  };
  const Loader: FunctionComponent<Props> = (props) => {
    const { error } = useLoaded(load);
    if (extra && !Part) {
      return null;
    }
    if (error) {
      throw error; // such as after an upgrade; the page then asks to be reloaded
    }
    return Part ? <Part {...props} /> : <p class="loading">Loading…</p>;
  };
  return Object.assign(Loader, { load });
}

/** Does what it can of a table's work while its invitation is being read. Any failure is met again at the table. */
export function prepareTable(game: string, view: View): void {
  Promise.all([import("./table"), GamePage.load()])
    .then(([{ expectTable }]) => expectTable(game, view))
    .catch(() => undefined);
}

export const GamePage = lazy(async () => (await import("./table")).GamePage);
export const FrontPage = lazy(async () => (await import("./front")).FrontPage);
export const EditorPage = lazy(async () => (await import("./editor")).EditorPage);
export const GameReplay = lazy(async () => (await import("./replay")).GameReplay);
export const RecordReplay = lazy(async () => (await import("./replay")).RecordReplay);
export const CampaignPage = lazy(async () => (await import("./campaign")).CampaignPage);
export const DeskTable = lazy(async () => (await import("./desk")).DeskTable);
export const RealTablePage = lazy(async () => (await import("./real-table")).RealTablePage);
export const MailPage = lazy(async () => (await import("./me")).MailPage);
export const MePage = lazy(async () => (await import("./me")).MePage);
export const LostSeat = lazy(async () => (await import("./me")).LostSeat);
export const ClubPage = lazy(async () => (await import("./club")).ClubPage);
export const ListingPanel = lazy(async () => (await import("./listing")).ListingPanel, true);
export const QrCode = lazy(async () => (await import("./qr-code")).QrCode, true);
