import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { post, request } from "../api";
import { useLoaded } from "../parts/loading";
import type { MailService } from "../protocol";
import { AddressForm } from "./address-form";

/** It shows nothing unless the server sends e-mail. */
export function LostLinkForm(): VNode | null {
  const { value } = useLoaded(() => request<MailService>("/mail"));
  const [asked, setAsked] = useState<string | undefined>(undefined);
  const ask = async (address: string): Promise<void> => {
    setAsked(undefined);
    await post("/me/recover", { address });
    setAsked(address);
  };
  return value?.mail ? (
    <>
      <AddressForm label="The e-mail address that you confirmed" action="Send me a link" onSubmit={ask} />
      {asked && (
        <p role="status">If a member has confirmed {asked}, a link is on its way there. It works for an hour.</p>
      )}
    </>
  ) : null;
}
