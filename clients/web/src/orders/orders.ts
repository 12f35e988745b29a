// Turns pointing, clicking and dragging into commands, by the view's prompt and options alone.

import type { Transport } from "../game/connection";
import type { Playback } from "../game/playback";
import { distance } from "../geometry";
import { spendGesture } from "../gesture";
import type { Command, Option, Piece, View } from "../protocol";
import { isFreeform } from "../rulesets/freeform";
import { Store } from "../store";
import { ownSide } from "../teams";
import { hasSymbol, liesUnder } from "../words";
import {
  commandOf,
  type Draft,
  draftOf,
  inputOf,
  picked,
  primaries,
  primaryForGround,
  primaryForPiece,
  sameOption,
  shifted,
  suggestedDraft,
  takesPoint,
  valueAt,
} from "./draft";
import type { Previews } from "./previews";
import { Selection, solePiece } from "./selection";
import type { Spot } from "./spot";

/** From a piece's middle, as shares of its width: where a finger is on it, and where a drag has come to nothing. */
const ON_THE_PIECE = 0.8;
const PUT_BACK = 0.25;

function isWithin(piece: Piece | undefined, { at }: Spot, share: number): boolean {
  return piece !== undefined && distance(piece.at, at) <= piece.size * share;
}

export interface OrdersState {
  /** The option that he has started on. */
  draft?: Draft;
  /** A whole command that waits for his word, since a finger cannot hover, or it may not be what he meant. */
  staged?: Draft;
  /** What a click where he is pointing would add a pick to. */
  pointed?: Draft;
  /** About the button that he is pointing at. */
  hint?: string;
  /** What he may do with no piece while he has no prompt, such as roll dice. */
  unprompted?: Option[];
  shift: boolean;
  sending: boolean;
  refusal?: string;
}

/** Two views ask the same thing of him when this is the same. */
function questionIn(view?: View): string {
  return JSON.stringify([view?.prompt?.step, view?.prompt?.text, view?.cards?.drawn]);
}

export class Orders extends Store<OrdersState> {
  readonly selection: Selection;
  protected view?: View;
  /** The drag cannot be a pan gone astray, and its piece has no odds to read first. So even a finger need not confirm. */
  private firmlyHeld = false;
  /** What he was last asked, and held. It comes back to hand after a wait, such as for the enemy to react. */
  private before?: { question: string; piece?: string };

  constructor(
    private readonly connection: Transport,
    private readonly playback: Playback,
    protected readonly previews: Previews,
  ) {
    super({ shift: false, sending: false });
    this.selection = new Selection(connection);
    playback.subscribe(() => this.followPlayback());
    connection.subscribe(() => connection.state.live && this.refresh(this.selection.state.piece));
    this.followPlayback();
  }

  /** Whether a command could be given now. */
  get ready(): boolean {
    return !this.state.sending && !this.playback.state.behind && !this.selection.state.loading;
  }

  get options(): Option[] {
    return [...this.selection.state.options, ...this.generalOptions];
  }

  /** Those that need no piece in hand. */
  get generalOptions(): Option[] {
    return this.view?.prompt?.options ?? this.state.unprompted ?? [];
  }

  /** The pieces that he may pick up. */
  protected get actors(): string[] {
    return this.view?.prompt?.pieces ?? [];
  }

  /** The options as a click on the map finds them. */
  private get clickable(): Option[] {
    return this.state.shift ? shifted(this.options) : this.options;
  }

  /** The drafts that a click on the map could add to. */
  get open(): Draft[] {
    if (!this.ready) {
      return [];
    }
    return this.state.draft ? [this.state.draft] : primaries(this.clickable);
  }

  /** Whether a click on bare ground would send the piece in hand there. */
  get isPlacing(): boolean {
    return this.open.some((draft) => this.selection.offers(draft.option) && takesPoint(inputOf(draft)));
  }

  /** The staged command's target, if he may have meant to pick that up. */
  get rival(): string | undefined {
    const { staged } = this.state;
    return staged && !staged.advice ? this.rivalIn(staged) : undefined;
  }

  /** With no option chosen, a click on a piece that is both a target and his to pick up could mean either. */
  private rivalIn({ picks }: Draft): string | undefined {
    const others = this.state.draft ? [] : this.actors.filter((handle) => handle !== this.selection.state.piece);
    return others.find((handle) => Object.values(picks).includes(handle));
  }

  holdShift(shift: boolean): void {
    if (shift !== this.state.shift) {
      this.update({ shift });
    }
  }

  select(piece?: string): void {
    this.drop();
    this.selection.select(piece ?? solePiece(this.view));
  }

  /** Takes back the last thing begun: a staged command, then a draft, then the choice of a piece. */
  back(): void {
    if (this.state.staged) {
      this.previews.clear();
      this.update({ staged: undefined, pointed: undefined });
    } else if (this.state.draft) {
      this.drop();
    } else {
      this.select(undefined);
    }
  }

  hover(spot?: Spot, dragging = false): void {
    if (!this.state.staged) {
      const draft = spot && this.draftFor(spot, dragging);
      this.update({ pointed: draft });
      this.consider(spot && draft && picked(draft, valueAt(inputOf(draft), spot)));
    }
  }

  /** Previews the draft, if it can be previewed yet, and otherwise the one that he has started on. */
  consider(draft?: Draft, hint?: string): void {
    if (hint !== this.state.hint) {
      this.update({ hint });
    }
    const shown = this.state.staged ?? draft ?? this.state.draft;
    const command = shown && this.ready ? commandOf(shown) : undefined;
    if (shown && command) {
      const handles = Object.values(command).filter((value) => typeof value === "string");
      this.previews.want({ ask: "preview", command }, handles.join());
    } else {
      this.previews.clear();
    }
  }

  async tap(spot: Spot | undefined, byTouch: boolean): Promise<void> {
    const { seen } = this.connection;
    await this.selection.loaded;
    const draft = spot && this.draftFor(spot, false);
    if (spot && draft) {
      const next = picked(draft, valueAt(inputOf(draft), spot));
      await this.advance(next, byTouch || this.rivalIn(next) !== undefined, seen);
    } else if (!this.state.draft && !this.state.sending) {
      this.selectAt(spot);
    }
  }

  /** Whether a drag from this spot carries a piece, which it then selects; if not, it pans the map. */
  grab(spot: Spot): boolean {
    this.catchUpFor(spot);
    const held = this.selection.state.piece ?? "";
    // A bank of smoke must be picked up first, or there would be nowhere near it to pan from.
    const isLoose = (handle: string): boolean => handle === held || this.view?.pieces[handle]?.kind !== "marker";
    const actors = spot.pieces.filter((handle) => this.actors.includes(handle) && isLoose(handle));
    // Works that he has picked out from under a stand are what he means to drag.
    const piece = actors.includes(held) && liesUnder(this.view?.pieces[held]) ? held : actors[0];
    if (piece === undefined || this.state.sending || this.playback.state.behind) {
      return false;
    }
    const taken = this.view?.pieces[piece];
    this.firmlyHeld = hasSymbol(taken) && (piece === held || isWithin(taken, spot, ON_THE_PIECE));
    if (!this.state.draft && piece !== held) {
      this.select(piece);
    }
    this.update({ staged: undefined });
    return !this.state.draft || takesPoint(inputOf(this.state.draft));
  }

  async release(spot: Spot | undefined, byTouch: boolean): Promise<void> {
    const { seen } = this.connection;
    await this.selection.loaded;
    const draft = spot && this.draftFor(spot, true);
    const carried = this.view?.pieces[this.selection.state.piece ?? ""];
    const confirmFirst = byTouch && !this.firmlyHeld;
    if (spot && hasSymbol(carried) && isWithin(carried, spot, PUT_BACK)) {
      return;
    }
    if (spot && draft) {
      await this.advance(picked(draft, valueAt(inputOf(draft), spot)), confirmFirst, seen);
    }
  }

  /** A press of an option's button. He is asked first if it would lose something, and a finger is shown the stakes. */
  async choose(option: Option, byTouch: boolean): Promise<void> {
    const { seen } = this.connection;
    const atStake = byTouch && !option.inputs?.length && (await this.hasStakes(option.command));
    await this.selection.loaded;
    this.drop();
    await this.advance(draftOf(option), atStake, seen);
  }

  /** Stages what the computer would do, for him to take or leave. */
  async suggest(): Promise<void> {
    const asked = questionIn(this.view);
    this.drop();
    this.update({ sending: true });
    const reply = await this.connection.ask({ ask: "suggestion", afresh: true });
    await this.selection.loaded;
    this.update({ sending: false });
    if (reply?.type !== "answer" || !reply.command || !reply.text) {
      this.update({ refusal: reply?.type === "refused" ? reply.message : "The computer has nothing to suggest now." });
    } else if (asked === questionIn(this.view)) {
      await this.advance(suggestedDraft(reply.command, reply.text), true);
    }
  }

  /** Team-mates play at once, so a move of theirs that is being told gives way to a drag of one's own piece. */
  private catchUpFor({ pieces }: Spot): void {
    const { behind, review, present } = this.playback.state;
    if (behind && !review && present?.sides && pieces.some((handle) => present.prompt?.pieces?.includes(handle))) {
      this.playback.skip();
    }
  }

  private async hasStakes(command: Command): Promise<boolean> {
    this.update({ sending: true });
    const reply = await this.connection.ask({ ask: "preview", command });
    this.update({ sending: false });
    return reply?.type === "answer" && Boolean(reply.odds?.length || reply.ending);
  }

  /**
   * Carries on with a draft that has had a pick: to its next input, to his confirmation, or to the server.
   * A pick that has waited for an answer gives `seen` from before the wait, since frames may have come meanwhile.
   * It resolves to whether the pick was taken.
   */
  async advance(draft: Draft, confirmFirst: boolean, seen = this.connection.seen): Promise<boolean> {
    const whole = inputOf(draft) === undefined ? commandOf(draft) : undefined;
    if (!this.ready) {
      return false;
    }
    const mustAsk = draft.option.confirm !== undefined && draft !== this.state.staged;
    if (whole && !confirmFirst && !mustAsk) {
      return this.send(whole, seen, draft.option);
    }
    if (whole && mustAsk) {
      spendGesture(); // or a key struck twice would answer the question unread
    }
    this.update({ ...(whole ? { staged: draft } : { draft, staged: undefined }), refusal: undefined });
    this.consider(draft);
    return true;
  }

  private async send(command: Command, seen: number, option: Option): Promise<boolean> {
    this.previews.clear();
    this.update({ sending: true, hint: undefined, staged: undefined, pointed: undefined, refusal: undefined });
    const reply = await this.connection.send(command, seen);
    if (reply.type === "refused") {
      this.update({ sending: false, refusal: reply.message });
    } else {
      const again = option.repeats && this.options.find((offered) => sameOption(offered, option));
      this.update({ sending: false, draft: again ? draftOf(again) : undefined });
    }
    return reply.type !== "refused";
  }

  private drop(): void {
    this.previews.clear();
    this.update({ draft: undefined, staged: undefined, pointed: undefined, refusal: undefined });
  }

  private draftFor(spot: Spot, dragging: boolean): Draft | undefined {
    const { draft } = this.state;
    if (!this.ready) {
      return undefined;
    }
    if (draft) {
      return valueAt(inputOf(draft), spot) === undefined ? undefined : draft;
    }
    if (dragging) {
      const movers = this.clickable.filter((option) => this.selection.offers(option) && takesPoint(option.inputs?.[0]));
      return primaryForGround(movers, spot);
    }
    const forGround = primaryForGround(this.clickable, spot);
    const meansPiece = forGround && spot.pieces.some((handle) => this.shields(handle, forGround));
    return primaryForPiece(this.clickable, spot) ?? (meansPiece ? undefined : forGround);
  }

  /** Whether a click on the piece is meant for it, and not for the ground under it. */
  private shields(handle: string, forGround: Draft): boolean {
    const isMove = this.selection.offers(forGround.option) && !inputOf(forGround)?.within?.line;
    const piece = this.view?.pieces[handle];
    if (isMove && piece?.kind === "marker") {
      return handle === this.selection.state.piece;
    }
    if (isMove && liesUnder(piece) && !liesUnder(this.view?.pieces[this.selection.state.piece ?? ""])) {
      return false; // he is putting a man into it
    }
    return this.view?.prompt?.pieces?.includes(handle) || (isMove && !liesUnder(piece));
  }

  /** A stranger never displaces the man whose turn it is. */
  private mayHold(handle: string): boolean {
    return solePiece(this.view) === undefined || this.view?.pieces[handle]?.side === (this.view && ownSide(this.view));
  }

  /** Clicking again takes the works that it stands in, or else lets go. */
  private selectAt(spot?: Spot): void {
    const [nearest, ...others] = spot?.pieces.filter((handle) => this.mayHold(handle)) ?? [];
    const works = others.find((handle) => liesUnder(this.view?.pieces[handle]));
    this.select(nearest === this.selection.state.piece ? works : nearest);
  }

  private followPlayback(): void {
    const { view, behind } = this.playback.state;
    if (behind) {
      this.previews.clear();
    } else if (view !== this.view) {
      const asksAnew = questionIn(view) !== questionIn(this.view);
      const held = this.selection.state.piece;
      const keeps = held !== undefined && view?.pieces[held] && (!asksAnew || this.staysUnasked(view));
      // Team-mates move while he makes up his mind, and the preview will say if that spoils his order.
      const staged = keeps && !asksAnew && view?.sides ? this.state.staged : undefined;
      this.noteHeld(view);
      this.view = view;
      this.update({ staged, pointed: undefined, refusal: asksAnew ? undefined : this.state.refusal });
      void this.refresh(keeps ? held : (solePiece(view) ?? this.heldBefore()));
    }
  }

  /** A change of status, such as of the initiative, is more than a wait. */
  private noteHeld(next?: View): void {
    if (JSON.stringify(next?.status) !== JSON.stringify(this.view?.status)) {
      this.before = undefined;
    } else if (this.view?.prompt) {
      this.before = { question: questionIn(this.view), piece: this.selection.state.piece };
    }
  }

  private heldBefore(): string | undefined {
    const { question, piece } = this.before ?? {};
    return question === questionIn(this.view) ? this.actors.find((handle) => handle === piece) : undefined;
  }

  /** While the enemy plays on, he may be looking a piece over or changing its standing order. */
  private staysUnasked(view?: View): boolean {
    return view?.prompt === undefined && this.view?.prompt === undefined;
  }

  private async askUnprompted(): Promise<void> {
    const { view } = this;
    if (view && isFreeform(view.ruleset)) {
      const idle = !view.prompt && !view.outcome && ownSide(view) !== undefined;
      const reply = idle ? await this.connection.ask({ ask: "options" }) : undefined;
      if (view === this.view) {
        this.update({ unprompted: reply?.type === "answer" ? reply.options : undefined });
      }
    }
  }

  /** Asks again what may be done. A draft lives on if its option is still offered. */
  private async refresh(piece?: string): Promise<void> {
    this.selection.select(piece);
    this.previews.clear();
    await Promise.all([this.selection.loaded, this.askUnprompted()]);
    const { draft } = this.state;
    const option = draft && this.options.find((offered) => sameOption(offered, draft.option));
    this.update({ draft: draft && option && { ...draft, option } });
    this.consider();
  }
}
