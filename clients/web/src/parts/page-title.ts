import { useEffect } from "preact/hooks";

/** Names the browser's tab after the page, with the most particular part first. */
export function usePageTitle(...parts: (string | false)[]): void {
  const title = [...parts, "Kohu"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
