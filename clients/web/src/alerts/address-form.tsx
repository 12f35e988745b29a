import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useSubmission } from "../parts/loading";
import { Complaint } from "../parts/notice";

interface Props {
  label: string;
  action: string;
  onSubmit: (address: string) => Promise<void>;
}

/** The server takes only ASCII, so a domain such as māori.nz is sent as mail servers spell it. */
function withAsciiDomain(address: string): string {
  const at = address.lastIndexOf("@") + 1;
  const domain = address.slice(at);
  try {
    return /^[\p{L}\p{M}\d.-]+$/u.test(domain) ? address.slice(0, at) + new URL(`https://${domain}`).hostname : address;
  } catch {
    return address;
  }
}

/** Asks for an e-mail address. The field is plain text, since some browsers refuse a macron in any other. */
export function AddressForm({ label, action, onSubmit }: Props): VNode {
  const [address, setAddress] = useState("");
  const { busy, complaint, submit } = useSubmission(() => onSubmit(withAsciiDomain(address.trim())));
  return (
    <>
      <form class="renaming" onSubmit={submit}>
        <label class="field">
          <span>{label}</span>
          <input
            required
            inputMode="email"
            autocomplete="email"
            autocapitalize="none"
            value={address}
            onInput={(event) => setAddress(event.currentTarget.value)}
          />
        </label>
        <button type="submit" disabled={busy}>
          {action}
        </button>
      </form>
      <Complaint text={complaint} />
    </>
  );
}
