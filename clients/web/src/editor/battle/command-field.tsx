import type { VNode } from "preact";
import { type Choices, Pick } from "../fields";
import type { Path } from "../paths";

const COMMANDS: Choices<number | undefined> = [
  [undefined, "Let Kohu choose"],
  ...[1, 2, 3, 4].map((command) => [command, `Player ${command}`] as const),
];

/** `path` is the unit's or the man's. */
export function CommandField({ path }: { path: Path }): VNode {
  return (
    <Pick
      path={[...path, "command"]}
      label="Command"
      hint="Whose it is when a side has several players. With fewer, the commands go round them."
      choices={COMMANDS}
    />
  );
}
