import { Camera } from "../map/camera";
import { TableHand } from "../map/hand";
import { MapTool } from "../orders/map-tool";
import { Orders } from "../orders/orders";
import { Previews } from "../orders/previews";
import type { Frame } from "../protocol";
import type { SavedSeat } from "../saved";
import { isTalk, Talk } from "../talk/talk";
import { Bookmark } from "./bookmark";
import { Connection, type FrameListener, type Transport } from "./connection";
import { Playback } from "./playback";

/** Everything behind one open table. */
export interface Session {
  playback: Playback;
  talk: Talk;
  connection: Connection;
  previews: Previews;
  orders: Orders;
  tool: MapTool;
  camera: Camera;
  hand: TableHand;
}

/** Talk is heard at once, however far behind the playback is, and never disturbs an order half given. */
function listenerOf(playback: Playback, talk: Talk): FrameListener {
  const untalked = (frame: Frame): Frame => ({ ...frame, events: frame.events.filter((event) => !isTalk(event)) });
  return {
    catchUp(frames) {
      talk.catchUp(frames);
      playback.catchUp(frames.map(untalked));
    },
    play(frame) {
      talk.play(frame);
      playback.play(untalked(frame));
    },
  };
}

/** The parts of a session that belong to one picture of the table. The umpire has several. */
export function tableFor(
  transport: Transport,
  { playback, camera, talk }: Pick<Session, "playback" | "camera" | "talk">,
  ordersFor = (...parts: [Transport, Playback, Previews]): Orders => new Orders(...parts),
): Omit<Session, "talk" | "connection"> {
  const previews = new Previews(transport);
  const countsCells = (): boolean => playback.state.view?.table.grid !== undefined && !playback.state.view.acts;
  const table = {
    playback,
    orders: ordersFor(transport, playback, previews),
    tool: new MapTool(transport, previews, (saying) => talk.commandFor(saying, playback.state.view), countsCells),
    camera,
  };
  return { ...table, previews, hand: new TableHand(table) };
}

/** Without a seat, a spectator's. */
export function newSession(game: string, seat?: SavedSeat): Session {
  const playback = new Playback(new Bookmark("seen", seat));
  const talk = new Talk(seat?.role, new Bookmark("read", seat));
  const connection = new Connection(game, seat?.token, listenerOf(playback, talk));
  return { ...tableFor(connection, { playback, talk, camera: new Camera() }), talk, connection };
}
