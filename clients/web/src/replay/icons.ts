export const ICONS = {
  earlier: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l8 7-8 7",
  later: "M18 5v14M6 5l8 7-8 7",
};
