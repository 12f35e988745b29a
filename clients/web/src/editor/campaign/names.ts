// Whether a name in a spreadsheet is one that the campaign has. The server compares a roster's rows in the same way.

interface Named {
  name: string;
}

/** Case, macrons, spacing and punctuation make no difference, but the signs of "1/2" and "1st Bn (-)" do. */
export function bare(text = ""): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[\p{M}\p{Cf}]|(?!(?<=\d).\d)(?:[\s.,:;_'`"()[\]\p{Pi}\p{Pf}]|-(?= *[\p{L}\p{N}]))/gu, "");
}

/** A spreadsheet that cannot save a vowel with a macron may put a question mark in its place. */
export function isSpellingOf(typed: string, name = ""): boolean {
  const meant = bare(name);
  return (
    bare(typed).replace(/\?/g, (mark, at: number) => (/[aeiou]/.test(meant[at] ?? "") ? meant.charAt(at) : mark)) ===
    meant
  );
}

/** Those with just that name, or failing any, with another spelling of it. */
export function namesakes<Item extends Named>(typed: string, items: Item[] = []): Item[] {
  const exact = items.filter(({ name }) => name === typed);
  return exact.length > 0 ? exact : items.filter(({ name }) => isSpellingOf(typed, name));
}

/** The new spelling, unless it has lost macrons on the way. */
export function betterSpelling(typed: string, name: string): string {
  const accents = (text: string): number => text.normalize("NFD").match(/\p{M}/gu)?.length ?? 0;
  return accents(typed) < accents(name) ? name : typed;
}
