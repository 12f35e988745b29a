// On a member's page: their name and scenarios, taking a copy of everything, and leaving.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EDITOR, PageLink } from "../editor/links";
import { NameField } from "../front/name-field";
import { useLoaded, useSubmission, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { confirmed, type Question } from "../parts/question";
import { saveFile } from "../parts/save-file";
import type { Me } from "../protocol";
import { router } from "../router";
import { useStore } from "../store";
import { listed } from "../words";
import { getAsMember } from "./api";
import { ME } from "./device";
import { fileSync } from "./file-sync";
import { membership } from "./membership";

function deleting({ name }: Me): Question {
  const text =
    "The server forgets your personal link, devices, scenarios, alerts, challenges and shared files, for good. " +
    "Your games go on, with their clocks, and keep your name, moves and chat for the other players. " +
    "Any that you played with others in the club’s sight stay on its page. " +
    "This browser keeps your seats and scenarios, as a guest’s. Your other devices lose the seats.";
  return { title: `Delete the member ${name}?`, text, yes: "Delete me", no: "Stay a member" };
}

async function download(): Promise<void> {
  await fileSync.all();
  const text = JSON.stringify(await getAsMember("/me/export"), null, 2);
  saveFile("kohu-member.json", new Blob([text], { type: "application/json" }));
}

function Name({ me }: { me: Me }): VNode {
  const [name, setName] = useState(me.name);
  const { busy, complaint, submit } = useSubmission(() => membership.change("/me/name", { name: name.trim() }));
  return (
    <form class="renaming" onSubmit={submit}>
      <NameField name={name} onChange={setName} />
      <button type="submit" disabled={busy || name.trim() === me.name}>
        Change it
      </button>
      <Complaint text={complaint} />
    </form>
  );
}

function Scenarios(): VNode {
  const sync = useStore(fileSync);
  const { value: left = [] } = useLoaded(() => fileSync.guestFiles(), sync);
  const { busy, run } = useTask(() => {
    fileSync.leaveInBrowser(left, false);
    return fileSync.all();
  });
  return (
    <>
      <p>
        Your scenarios and periods are in <PageLink to={EDITOR}>the editor</PageLink>, on each of your devices.
      </p>
      {left.length > 0 && (
        <p>
          In this browser only: {listed(left.map(({ file }) => file.title || "Untitled"))}.{" "}
          <button type="button" class="quiet" disabled={busy} onClick={() => run()}>
            Keep on all my devices
          </button>
        </p>
      )}
      <Complaint text={sync.complaint} />
    </>
  );
}

export function YourData({ me }: { me: Me }): VNode {
  const { busy, complaint, run } = useTask((work: () => Promise<void>) => work());
  const remove = async (): Promise<void> => {
    if (await confirmed(deleting(me))) {
      await membership.deleteMember();
      router.replace(`${ME}#deleted`);
    }
  };
  return (
    <section class="paper muster" aria-label="Your data">
      <h2>Your data</h2>
      <Name me={me} />
      <Scenarios />
      <p class="buttons">
        <button type="button" disabled={busy} onClick={() => run(download)}>
          Download my data
        </button>
        <button type="button" disabled={busy} onClick={() => run(remove)}>
          Delete my membership
        </button>
      </p>
      <p class="hint">A game’s moves and chat are in its record, which you can save from its replay once it is over.</p>
      <Complaint text={complaint} />
    </section>
  );
}
