// In the editor: shares a scenario or a period with the club, brings the club's copy up to date, or withdraws it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NameField } from "../front/name-field";
import { membership } from "../member/membership";
import { Dialog } from "../parts/dialog";
import { useLoaded, useTask } from "../parts/loading";
import { Complaint } from "../parts/notice";
import type { Sharing } from "../protocol";
import { recall } from "../saved";
import { useStore } from "../store";
import { fetchSharing, postShare, postWithdrawal } from "./api";
import { CLUB } from "./links";

interface Props {
  /** Sharing under the same key again replaces the club's copy. */
  shareKey: string;
  title: string;
  file: object;
  onClose: () => void;
}

export function ShareFileDialog({ shareKey, title, file, onClose }: Props): VNode {
  const { me } = useStore(membership);
  const [name, setName] = useState(recall("name") ?? "");
  const [changed, setChanged] = useState<Sharing | undefined>(undefined);
  const { value: found } = useLoaded(() => fetchSharing(shareKey));
  const { busy, complaint, run } = useTask(async (sharing: boolean) => {
    await membership.join(name);
    setChanged(await (sharing ? postShare(shareKey, file) : postWithdrawal(shareKey)));
  });
  const shared = (changed ?? found)?.id !== undefined;
  const submit = (event: Event): void => {
    event.preventDefault();
    run(true);
  };
  const action = (
    <>
      {shared && (
        <button type="button" disabled={busy} onClick={() => run(false)}>
          Withdraw it
        </button>
      )}
      {!(shared && changed) && (
        <button type="submit" class="primary" disabled={busy}>
          {shared ? "Update the club’s copy" : "Share it"}
        </button>
      )}
    </>
  );
  return (
    <form onSubmit={submit}>
      <Dialog title={`Share ${title}`} leave="Back to the editor" cancels action={action} onClose={onClose}>
        <p>
          Anybody who can read <a href={CLUB}>the club’s page</a> can then use it, or open a copy and read all of it,
          secrets included. It is credited to you. Later changes stay yours until you share it again.
        </p>
        {me === undefined && <NameField name={name} onChange={setName} />}
        {me === undefined && <p class="hint">Sharing makes you a member. There is no password.</p>}
        <p role="status">
          <b>{changed && (shared ? "The club has this version." : "It is withdrawn.")}</b>
        </p>
        <Complaint text={complaint} />
      </Dialog>
    </form>
  );
}
