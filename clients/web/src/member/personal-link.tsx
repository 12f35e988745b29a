import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CopyLink, LoopbackWarning } from "../parts/copy-link";
import { useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { QrCode } from "../parts/qr-code";
import { confirmed } from "../parts/question";
import type { Me } from "../protocol";
import { membership } from "./membership";

const REPLACING = {
  title: "Replace your personal link?",
  text: "The old link stops working, wherever you saved it. Devices that are signed in stay signed in.",
  yes: "Replace it",
  no: "Keep it",
};

/** Covered until asked for, since the screen may be shared or overlooked. */
export function PersonalLink({ me: { link } }: { me: Me }): VNode {
  const [shown, show] = useState(false);
  const { busy, complaint, run } = useTask(async () => {
    if (await confirmed(REPLACING)) {
      await membership.change("/me/link");
      show(true);
    }
  });
  return (
    <section class="paper muster" aria-label="Your personal link">
      <h2>Your personal link</h2>
      <p>
        Open it on another device, or scan its code, and your games and scenarios are there. You have no password, so{" "}
        <b>keep a copy somewhere safe</b>.
      </p>
      <p class="caution">
        Whoever has the link sees your secrets in every game, and can play for you. Give it to nobody.
      </p>
      {link === undefined && (
        <p>
          It was replaced on another device, and only devices that have used the new one can show it. If that was not
          you, replace it again.
        </p>
      )}
      <p class="buttons">
        {link !== undefined && (
          <button type="button" class={shown ? undefined : "primary"} onClick={() => show(!shown)}>
            {shown ? "Hide the code and link" : "Show the code and link"}
          </button>
        )}
        <button type="button" disabled={busy} onClick={() => run()}>
          Replace the link
        </button>
      </p>
      <Complaint text={complaint} />
      {shown && link !== undefined && (
        <>
          <QrCode text={link} label="QR code of your personal link" />
          <CopyLink key={link} label="Personal link" link={link} />
          <LoopbackWarning link={link} />
        </>
      )}
    </section>
  );
}
