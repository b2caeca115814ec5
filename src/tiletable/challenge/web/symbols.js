// The game's own icons.

export const BULB = { path: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z" };
export const FLAG = { path: "M6 21V4h12l-3 4.5 3 4.5H6" };
export const HAND = {
  path: "M8 14V5.5M11.5 11V3M15 11V4M18.5 7v8c0 8-10 8-12 3L4 13",
};
