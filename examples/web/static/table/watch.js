// Keeps the table up to date.

import { insist, token } from "../api.js";
import { listen } from "../transport.js";

/** Call `onTable` with each newer table, in order. Returns a function that looks at once. */
export function watch(onTable, onError) {
  let isStale, isLooking;

  async function look() {
    isStale = true;
    if (isLooking) return;
    for (isLooking = true; isStale; ) {
      isStale = false;
      try {
        onTable(await insist("table"));
      } catch (error) {
        return onError(error); // The seat is gone, so this looks no more.
      }
    }
    isLooking = false;
  }

  listen(token, look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  return look;
}
