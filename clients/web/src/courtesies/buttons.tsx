import type { VNode } from "preact";
import type { Connection } from "../game/connection";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { Option, View } from "../protocol";
import { classes } from "../words";

export function courtesiesOf(view: View, ...verbs: string[]): Option[] {
  return view.courtesies?.filter(({ command }) => verbs.includes(command.verb)) ?? [];
}

interface Props {
  connection: Connection;
  option: Option;
  strong?: boolean;
  onDone?: () => void;
}

/** A courtesy is a whole command as it comes. */
export function CourtesyButton({ connection, option, strong, onDone }: Props): VNode {
  const { busy, complaint, submit } = useSubmission(async () => {
    await connection.submit(option.command);
    onDone?.();
  });
  return (
    <>
      <button type="button" class={classes(strong && "primary")} disabled={busy} onClick={submit}>
        {option.label}
      </button>
      <Complaint text={complaint} />
    </>
  );
}
