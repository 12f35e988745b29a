// Testing lines of sight over the ground as it is drawn so far. The server judges them, as it does in play.
import type { VNode } from "preact";
import { messageOf } from "../../api";
import { distance } from "../../geometry";
import type { Mark, Point, Sighted } from "../../protocol";
import { Store, useStore } from "../../store";
import type { Draft } from "../draft";
import { lengthInWords } from "../lengths";
import { oneAtATime, testSight } from "../requests";
import type { Probe } from "../surface/hand";
import { QUOTED_PATH } from "../wording";

interface SightState {
  from?: Point;
  to?: Point;
  /** The far end has stopped following the pointer. */
  pinned?: boolean;
  line?: Sighted;
  /** All that can be seen from the near end, where the ruleset can say. */
  shade?: Mark[];
}

function refusalInWords(error: unknown): string {
  const message = messageOf(error);
  return QUOTED_PATH.test(message) ? "Ground on this line has a problem. Mend it, and look again." : message;
}

export class SightProbe extends Store<SightState> implements Probe {
  readonly name = "Line of sight";

  private readonly askLine = oneAtATime(async () => {
    const { from, to } = this.state;
    const line =
      from &&
      to &&
      (await testSight(this.draft.file, from, to).catch((error: unknown) => ({ text: refusalInWords(error) })));
    if (from === this.state.from) {
      this.update({ line });
    }
  });

  private readonly askShade = oneAtATime(async () => {
    const { from } = this.state;
    const seen = from && this.shades ? await testSight(this.draft.file, from).catch(() => undefined) : undefined;
    if (from === this.state.from) {
      this.update({ shade: seen?.marks?.filter(({ kind }) => kind === "shade") });
    }
  });

  constructor(
    readonly draft: Draft,
    private readonly shades: boolean,
  ) {
    super({});
  }

  get marks(): Mark[] {
    const { from, line } = this.state;
    return [...(line?.marks ?? []), ...(from ? [{ kind: "pick", at: from }] : [])];
  }

  lookFrom(from?: Point): void {
    this.update({ from, to: undefined, pinned: false, line: undefined, shade: undefined });
    void this.askShade();
  }

  grab(at: Point): void {
    this.lookFrom(at);
  }

  hover(to: Point): void {
    if (this.state.from && !this.state.pinned) {
      this.update({ to });
      void this.askLine();
    }
  }

  tap(at: Point): void {
    if (this.state.from && !this.state.pinned) {
      this.hover(at);
      this.update({ pinned: true });
    } else {
      this.lookFrom(at);
    }
  }
}

export function SightReading({ sight }: { sight: SightProbe }): VNode {
  const { from, to, line } = useStore(sight);
  if (from && to && line) {
    return (
      <>
        {lengthInWords(sight.draft.file, distance(from, to))}. {line.text}
      </>
    );
  }
  return <>{from ? "Pick the place to look at." : "Pick the place to look from."}</>;
}
