// What every part of a campaign's page works with.
import { useEffect, useState } from "preact/hooks";
import { underlayAddress } from "../api";
import type { Connection, Question, Reply } from "../game/connection";
import type { Camera } from "../map/camera";
import { type Task, useTask } from "../parts/loading";
import { confirmed, type Question as Query } from "../parts/question";
import type { Command, Point } from "../protocol";
import type { SavedSeat } from "../saved";
import { useStore } from "../store";
import type { Plan } from "./plan";
import type { War } from "./war";

/** What can take the whole page in the map's place. */
export type Spread = "timeline" | { sheets: string };

export interface Room {
  game: string;
  /** Absent for a spectator. */
  seat?: SavedSeat;
  connection: Connection;
  view: War;
  camera: Camera;
  plan: Plan;
  unfold: (spread?: Spread) => void;
}

/** The way that orders go: a commander's own, or those that the umpire gives in his place. */
export interface Channel {
  /** A refusal is thrown. */
  send(command: Command): Promise<void>;
  previewOf(command: Command): Question;
  /** Asks him first, if the command calls for it. Resolves to whether it is to go. */
  vet?(command: Command): Promise<boolean>;
}

/** Each order names its turn, so that one held up by a bad connection is not obeyed a day late. */
export function ownChannel({ connection, view }: Room): Channel {
  return {
    send: (command) => connection.submit({ ...command, turn: view.campaign.turn }),
    previewOf: (command) => ({ ask: "preview", command }),
  };
}

/** The same channel, with a question before each command, if there is one to put. */
export function asking(channel: Channel, question?: Query | false): Channel {
  return question ? { ...channel, vet: () => confirmed(question) } : channel;
}

interface Sender extends Omit<Task<[]>, "run"> {
  /** `then` is called once it has been taken. */
  send(command: Command, then?: () => void): void;
}

export function useSender(channel: Channel): Sender {
  const { run, ...progress } = useTask(async (command: Command, then?: () => void) => {
    if (channel.vet === undefined || (await channel.vet(command))) {
      await channel.send(command);
      then?.();
    }
  });
  return { ...progress, send: run };
}

/** The answer to just that question. It is asked again whenever the view changes, or the connection comes back. */
export function useAnswer({ connection, view }: Pick<Room, "connection" | "view">, question?: Question): Reply {
  const { live } = useStore(connection);
  const [heard, setHeard] = useState<{ asked?: string; reply?: Reply }>({});
  const asked = JSON.stringify(question);
  useEffect(() => {
    let wanted = true;
    void (question && connection.ask(question).then((reply) => wanted && reply && setHeard({ asked, reply })));
    return () => {
      wanted = false;
    };
  }, [asked, view, live]);
  return heard.asked === asked ? heard.reply : undefined;
}

export function pointOut({ plan, camera }: Room, at: Point): void {
  plan.pointAt(at);
  camera.show(at);
}

/** Whether a commander's orders are being taken. */
export function takesOrders({ campaign, umpire }: War): boolean {
  return campaign.stage === "orders" && !umpire?.paused;
}

export function imageOf({ game, view }: Room): string | undefined {
  return view.scenario.underlay && underlayAddress(game);
}
