import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The clipboard API is missing on plain HTTP, where the older way of copying a selection still works. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function CopyLink({ label, link }: { label: string; link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | undefined>(undefined);
  const copy = async (): Promise<void> => setCopied(field.current !== null && (await copyFrom(field.current)));
  return (
    <div class="copy-link">
      <input ref={field} aria-label={label} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" class="primary" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
      {copied === false && <p class="hint">The browser would not copy it. It is selected: press Ctrl+C.</p>}
    </div>
  );
}

export function isLoopback(link: string): boolean {
  return LOOPBACK.test(new URL(link).hostname);
}

export function LoopbackWarning({ link }: { link: string }): VNode | null {
  if (!isLoopback(link)) {
    return null;
  }
  return (
    <p class="caution">
      This link works only on this computer, in another tab or browser. For any other device, start Kohu with{" "}
      <code>--listen 0.0.0.0:8080</code>, and put this computer’s network address in the link in place of{" "}
      <code>{new URL(link).hostname}</code>.
    </p>
  );
}
