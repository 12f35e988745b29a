// The piece in hand, and what the server says that it can do.
import type { Transport } from "../game/connection";
import type { Mark, Option, View } from "../protocol";
import { Store } from "../store";
import { sameOption } from "./draft";

interface SelectionState {
  piece?: string;
  options: Option[];
  marks: Mark[];
  /** The options for this piece, in this view, have not come yet. */
  loading: boolean;
}

/** The piece that a prompt leaves no choice about. */
export function solePiece(view?: View): string | undefined {
  const pieces = view?.prompt?.pieces;
  return pieces?.length === 1 ? pieces[0] : undefined;
}

export class Selection extends Store<SelectionState> {
  /** Settles when the options last asked for have come. */
  loaded: Promise<void> = Promise.resolve();
  private asked = 0;

  constructor(private readonly connection: Transport) {
    super({ options: [], marks: [], loading: false });
  }

  /** Selecting the same piece again asks afresh, and leaves its buttons in place meanwhile. */
  select(piece?: string): void {
    this.asked += 1;
    const options = piece === this.state.piece ? this.state.options : [];
    this.update({ piece, options, marks: [], loading: piece !== undefined });
    this.loaded = piece === undefined ? Promise.resolve() : this.load(piece, this.asked);
  }

  offers(option: Option): boolean {
    return this.state.options.some((offered) => sameOption(offered, option));
  }

  private async load(piece: string, asked: number): Promise<void> {
    const reply = await this.connection.ask({ ask: "options", piece });
    if (reply && asked === this.asked) {
      const answer = reply.type === "answer" ? reply : undefined;
      this.update({ options: answer?.options ?? [], marks: answer?.marks ?? [], loading: false });
    }
  }
}
