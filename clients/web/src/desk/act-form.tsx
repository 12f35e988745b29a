// The slip on which an act is finished: its last fields, its reason and audience, and what each side will see.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../game/connection";
import { useKept } from "../parts/kept";
import type { Command, Option } from "../protocol";
import { ActField, AudienceField, firstValueOf } from "./act-fields";
import { ActPreview, type Picture } from "./act-preview";
import { type AtDesk, type Slip, SPECTATOR, viewerName } from "./acts";
import { FormDialog, WordsField } from "./form-dialog";

const REASON_MAX = 1000;
const TYPING_PAUSE_MS = 150;

/** For these acts the reason is the whole point, and has a name of its own. */
const WORDINGS: Record<string, { reason: string; audience?: string; commit: string; spoken?: boolean }> = {
  message: { reason: "Your message", audience: "To", commit: "Send it", spoken: true },
  reply: { reason: "Your message", commit: "Send it", spoken: true },
  ruling: { reason: "Your ruling", audience: "Who else hears it", commit: "Give the ruling", spoken: true },
  roll: { reason: "What the roll is for", audience: "Who sees the roll", commit: "Roll" },
};

function wordingFor({ command, announced }: Option): (typeof WORDINGS)[string] {
  const audience = announced
    ? "Everybody learns of this act. Who hears the reason"
    : "Who is told that you stepped in, and why";
  return WORDINGS[command.verb] ?? { reason: "Your reason, for the record", audience, commit: "Do it" };
}

/** `fresh` is false while the reply is to an earlier form of the act. */
function usePreview({ connection, view }: AtDesk, command?: Command): { reply: Reply; fresh: boolean } {
  const key = JSON.stringify([command, view.umpire?.step, connection.state.live]);
  const [latest, setLatest] = useState<{ key?: string; reply?: Reply }>({});
  useEffect(() => {
    const ask = async (): Promise<void> =>
      setLatest({ key, reply: command && (await connection.ask({ ask: "preview", command })) });
    const timer = setTimeout(ask, latest.key === undefined ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return { reply: command && latest.reply, fresh: latest.key === key };
}

/** What was before him when he began the slip. The act is dated from then, until he chooses to look again. */
function useLook({ connection, view }: AtDesk): { seen: number; question?: string; lookAgain: () => void } {
  const present = { seen: connection.seen, question: view.prompt?.text };
  const [look, setLook] = useState(present);
  return { ...look, lookAgain: () => setLook(present) };
}

interface OvertakenProps extends Pick<AtDesk, "view"> {
  verb: string;
  why: string;
  onLookAgain: () => void;
}

/** An answer for a seat cannot be dated afresh, since its order was chosen from the old view. */
function Overtaken({ view, verb, why, onLookAgain }: OvertakenProps): VNode {
  const asker = view.umpire?.ruling?.by;
  const label =
    verb === "ruling" ? asker && `Answer ${viewerName(view, asker)} instead` : "Carry on, as things are now";
  return (
    <div class="caution" role="alert">
      <p>{why} Your words are kept.</p>
      {label && verb !== "answer" && (
        <div class="buttons">
          <button type="button" onClick={onLookAgain}>
            {label}
          </button>
        </div>
      )}
    </div>
  );
}

interface Props extends AtDesk {
  slip: Slip;
  picture?: Picture;
  /** To start with. */
  reason?: string;
  /** `done` is the act, unless he thought better of it. */
  onClose: (done?: Command) => void;
}

export function ActDialog({
  connection,
  view,
  slip: { option, picks = {} },
  picture,
  reason: usual = "",
  onClose,
}: Props): VNode {
  const inputs = option.inputs?.filter(({ field }) => !(field in picks)) ?? [];
  const [values, setValues] = useState(() =>
    Object.fromEntries(inputs.map((input) => [input.field, firstValueOf(input)])),
  );
  // A ruling's words are kept for the player who asked, and are never offered for another's question.
  const subjects: Record<string, string> = {
    ruling: `ruling.${view.umpire?.ruling?.by}`,
    reply: `reply.${picks.role}`,
  };
  const [subject] = useState(subjects[option.command.verb] ?? option.command.verb);
  const [reason, setReason, clearReason] = useKept(`reason.${subject}`, usual);
  const { seen, question, lookAgain } = useLook({ connection, view });
  const [audience, setAudience] = useState(option.announced ? [SPECTATOR] : []);
  const wording = wordingFor(option);
  const needsReason = wording.spoken || option.announced || audience.length > 0 || view.campaign !== undefined;
  // The dots stand in for the preview, until he has given the reason that the form requires.
  const words = reason.trim() || (needsReason ? "…" : undefined);
  const command = { ...option.command, ...picks, ...values, audience, reason: words };
  const unaddressed = command.verb === "message" && audience.length === 0;
  const whole = !unaddressed && inputs.every(({ field, optional }) => optional || values[field] !== undefined);
  const { reply, fresh } = usePreview({ connection, view }, whole ? { ...command, seq: seen } : undefined);
  const stale = reply?.type === "refused" && reply.code === "stale" ? reply.message : undefined;
  return (
    <FormDialog
      title={option.label}
      commit={wording.commit}
      ready={reply?.type === "answer"}
      send={() => connection.submit(command, seen).then(clearReason)}
      onClose={(sent) => onClose(sent ? command : undefined)}
    >
      {option.hint && <p class="hint">{option.hint}</p>}
      {command.verb === "ruling" && <p class="sentence">{question}</p>}
      {inputs.map((input) => (
        <ActField
          key={input.field}
          connection={connection}
          view={view}
          input={input}
          value={values[input.field]}
          onChange={(value) => setValues((before) => ({ ...before, [input.field]: value }))}
        />
      ))}
      <WordsField label={wording.reason} max={REASON_MAX} optional={!needsReason} value={reason} onChange={setReason} />
      {wording.audience && (
        <AudienceField view={view} legend={wording.audience} audience={audience} onChange={setAudience} />
      )}
      <h3>What each side will see</h3>
      <div class="foreseen" aria-busy={!fresh}>
        {stale && <Overtaken view={view} verb={command.verb} why={stale} onLookAgain={lookAgain} />}
        {reply && !stale && <ActPreview view={view} reply={reply} picture={picture} />}
        {!whole && <p class="hint">{unaddressed ? "Choose who gets it." : "Make your choice above."}</p>}
      </div>
    </FormDialog>
  );
}
