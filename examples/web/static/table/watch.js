// Keeps the table up to date. The server's socket says when to look again.

import { insist, token } from "../api.js";

/** Call `onTable` with each newer table, in order. Returns a function that looks at once. */
export function watch(onTable, onError) {
  let socket, isStale, isLooking;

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

  function connect() {
    socket = new WebSocket(new URL("api/changes", location).href.replace(/^http/, "ws"));
    socket.onopen = ({ target }) => target.send(token);
    socket.onmessage = look;
  }

  connect();
  setInterval(() => {
    if (socket.readyState === WebSocket.CLOSED) connect();
    if (socket.readyState !== WebSocket.OPEN) look();
  }, 1000);
  // A phone that has slept, or changed network, may not know that its socket is dead.
  setInterval(look, 60_000);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("pagehide", () => socket.close());
  return look;
}
