// Where a mail's links lead. Nothing happens until the button is pressed, since a mail scanner opens every link.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { post } from "../api";
import { ME } from "../member/device";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { usePageTitle } from "../parts/page-title";

const WORDS = {
  confirm: {
    question: "Send your alerts to this address?",
    text: "Kohu will e-mail you when it is your move, and can send you a new link if you lose yours.",
    button: "Confirm my address",
    done: "Your address is confirmed",
    after: "Each alert has a link that stops them.",
  },
  stop: {
    question: "Stop Kohu’s e-mails?",
    text: "No more alerts will go to this address. You can still ask for a lost link with it.",
    button: "Stop the e-mails",
    done: "The e-mails are stopped",
    after: "They start again only if you confirm the address again.",
  },
};

/** A mail program that cannot stop them with one click opens /mail/TOKEN instead. */
export function MailPage({ href }: { href: string }): VNode {
  const { pathname, hash } = new URL(href);
  const fragment = new URLSearchParams(hash.slice(1));
  const purpose = fragment.has("confirm") ? "confirm" : "stop";
  const token = fragment.get(purpose) ?? pathname.split("/")[2] ?? "missing";
  const words = WORDS[purpose];
  const [done, setDone] = useState(false);
  const { busy, complaint, submit } = useSubmission(async () => {
    await post(`/mail/${purpose}`, { token });
    setDone(true);
  });
  const title = done ? words.done : words.question;
  usePageTitle(title);
  return (
    <main class="paper letter notice">
      <h1>{title}</h1>
      <p role="status">{done ? words.after : words.text}</p>
      <Complaint text={complaint} />
      <p class="buttons">
        {!done && (
          <button type="button" class="primary" disabled={busy} onClick={submit}>
            {words.button}
          </button>
        )}
        <a class="button" href={`${ME}#alerts`}>
          To your page
        </a>
      </p>
    </main>
  );
}
