/** Each list is in the order to try, since most browsers name others too. */
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux|CrOS/,
};

function firstFound(names: Record<string, RegExp>): string | undefined {
  return Object.entries(names).find(([, sign]) => sign.test(navigator.userAgent))?.[0];
}

/** Such as "Safari on iPhone". */
export function deviceLabel(): string {
  return [firstFound(BROWSERS) ?? "A browser", ...[firstFound(SYSTEMS) ?? []].flat()].join(" on ");
}
