import type { VNode } from "preact";
import type { Answer, Odds, Refused } from "../protocol";
import { classes, percent } from "../words";
import { Modifiers } from "./dice";

function OddsRow({ odds }: { odds: Odds }): VNode {
  return (
    <li>
      <span>{odds.label}</span>
      <span class="bar" aria-hidden="true">
        <span style={{ width: `${odds.chance * 100}%` }} />
      </span>
      <b>{percent(odds.chance)}</b>
    </li>
  );
}

/** An answer may have only marks for the map, or nothing at all. */
export function hasWords(reply: Answer | Refused): boolean {
  return (
    reply.type === "refused" || Boolean(reply.text ?? reply.ending ?? reply.lines ?? reply.odds ?? reply.modifiers)
  );
}

/** What a command would do, or why it would be refused. */
export function Preview({ reply }: { reply: Answer | Refused }): VNode {
  if (reply.type === "refused") {
    return <p class="preview objection">{reply.message}</p>;
  }
  return (
    <div class="preview">
      {reply.text && <p>{reply.text}</p>}
      {reply.ending && <p class={classes("ending", reply.ending.certain && "certain")}>{reply.ending.text}</p>}
      {reply.lines?.map((line, index) => (
        <p key={index} class="hint">
          {line}
        </p>
      ))}
      {reply.odds && (
        <ul class="odds">
          {reply.odds.map((odds, index) => (
            <OddsRow key={index} odds={odds} />
          ))}
        </ul>
      )}
      <Modifiers modifiers={reply.modifiers} />
    </div>
  );
}
