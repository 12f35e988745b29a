import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NameField } from "../front/name-field";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";
import { recall } from "../saved";
import { membership } from "./membership";

export function JoinForm(): VNode {
  const [name, setName] = useState(recall("name") ?? "");
  const { busy, complaint, submit } = useSubmission(() => membership.join(name));
  return (
    <form class="muster" onSubmit={submit}>
      <NameField name={name} onChange={setName} />
      <Complaint text={complaint} />
      <button type="submit" class="primary large" disabled={busy}>
        Become a member
      </button>
    </form>
  );
}
