// How a date is written.
export const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
export const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
