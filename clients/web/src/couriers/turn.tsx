// The umpire's hand on a Kriegsspiel's turn: its clock, its orders, his reports, and publishing it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CourtesyButton } from "../courtesies/buttons";
import { ActPreview } from "../desk/act-preview";
import { type AtDesk, actNamed, useDeskReply } from "../desk/acts";
import { FormDialog } from "../desk/form-dialog";
import { glanceAt } from "../desk/glance";
import type { Option } from "../protocol";
import { classes } from "../words";
import { WritingDialog } from "./writing";

/** The acts that are offered here, and so not among the desk's others. */
export const TURN_ACTS = ["accept_all", "publish", "call_in", "report", "clock", "undo"];

interface FormProps extends AtDesk {
  option: Option;
  onClose: () => void;
}

function PublishDialog({ connection, view, option, onClose }: FormProps): VNode {
  const reply = useDeskReply({ connection, view }, { ask: "preview", command: option.command });
  const waiting = actNamed(view, "accept_all") !== undefined;
  const players = reply?.type === "answer" ? { ...reply, lines: [], sides: reply.sides?.slice(0, -1) } : reply;
  return (
    <FormDialog
      title={`Turn ${view.couriers?.turn?.number}: what each player will be told`}
      commit={option.label}
      ready={reply?.type === "answer"}
      send={() => connection.submit(option.command)}
      onClose={onClose}
    >
      <p class="hint">{option.hint}</p>
      {waiting && <p class="caution">Some orders have arrived, and you have not accepted their arrows.</p>}
      <div class="foreseen" aria-busy={!reply}>
        {players && <ActPreview view={view} reply={players} picture={glanceAt} />}
      </div>
    </FormDialog>
  );
}

function ClockDialog({ connection, view, option, onClose }: FormProps): VNode {
  const [input] = option.inputs ?? [];
  const [minutes, setMinutes] = useState(String(view.couriers?.turn?.minutes));
  const send = (): Promise<void> => connection.submit({ ...option.command, minutes: Number(minutes) });
  return (
    <FormDialog title={option.label} commit="Set it" ready send={send} onClose={onClose}>
      <label class="field dispatch-words">
        <span>{input?.text}</span>
        <input
          type="number"
          required
          min={input?.min}
          max={input?.max}
          value={minutes}
          onInput={({ currentTarget }) => setMinutes(currentTarget.value)}
        />
      </label>
      <p class="hint">Couriers and marches go as far as that time allows. {option.hint}</p>
    </FormDialog>
  );
}

function ConfirmDialog({ connection, option, onClose }: FormProps): VNode {
  const send = (): Promise<void> => connection.submit(option.command);
  return (
    <FormDialog title={`${option.label}?`} commit={option.label} ready send={send} onClose={onClose}>
      <p class="dispatch-words">
        {option.hint} {option.announced && "Everybody is told."}
      </p>
    </FormDialog>
  );
}

const FORMS: Record<string, (props: FormProps) => VNode> = {
  publish: PublishDialog,
  clock: ClockDialog,
  report: WritingDialog,
};

/** `view` is the umpire's own, as it is now. */
export function Turn({ connection, view }: AtDesk): VNode | null {
  const [open, setOpen] = useState<Option | undefined>(undefined);
  const turn = view.couriers?.turn;
  if (turn === undefined || view.outcome) {
    return null;
  }
  const acceptAll = actNamed(view, "accept_all");
  const inHand = actNamed(view, "publish") !== undefined;
  const opener = (verb: string, look?: string, label?: string): VNode | undefined => {
    const option = actNamed(view, verb);
    return (
      option && (
        <button type="button" class={look} onClick={() => setOpen(option)}>
          {label ?? option.label}…
        </button>
      )
    );
  };
  const Form = FORMS[open?.command.verb ?? ""] ?? ConfirmDialog;
  return (
    <section class={classes("umpires-turn", inHand && "yours")} aria-label="The turn">
      <h2>{turn.number > 0 ? `Turn ${turn.number}: ${turn.from} to ${turn.to}` : "Deployment"}</h2>
      {inHand && <p>Accept the orders, or drag the pieces. Nobody sees it until you publish.</p>}
      <div class="buttons">
        {opener("publish", classes(!acceptAll && "primary"), "Preview and publish")}
        {acceptAll && <CourtesyButton connection={connection} option={acceptAll} strong />}
        {opener("call_in")}
      </div>
      <div class="buttons lesser">
        {opener("clock", "quiet")}
        {opener("report", "quiet")}
        {opener("undo", "quiet")}
      </div>
      {open && <Form connection={connection} view={view} option={open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
