// Keeps the table up to date.

import { insist, token } from "../api.js";
import { listen } from "../transport.js";

/** Call `onTable` with each newer table, in order. Returns a function that looks at once. */
export function watch(onTable, onError) {
  let isStale, isLooking, idleTimer;

  async function look() {
    isStale = true;
    if (isLooking) return;
    for (isLooking = true; isStale; ) {
      isStale = false;
      try {
        const table = await insist("table");
        // Nothing announces that a player has become idle, so look again when they would.
        clearTimeout(idleTimer);
        if (table.idle_in && !table.view.is_over) idleTimer = setTimeout(look, table.idle_in * 1000);
        onTable(table);
      } catch (error) {
        stopListening();
        return onError(error); // The seat is gone, so this looks no more.
      }
    }
    isLooking = false;
  }

  const stopListening = listen(token, look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  return look;
}
