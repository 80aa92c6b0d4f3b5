// Makes requests for a seat. Its token stays after the "#", out of logs and referrers.

import { complain, stopComplaining } from "./dialogs.js";
import { sleep } from "./draw.js";
import { request } from "./transport.js";
import { language, t } from "./words.js";

/** The token in the page's address, without any full stop or bracket that came with the link. */
export const linkedToken = () => location.hash.replace(/%../g, " ").match(/[\w-]{22}/)?.[0];

/** The seat that this page shows, once it shows one. */
export let token;

/** Show a seat, and put its token in the address so that a reload comes back to it. */
export function useToken(seat) {
  token = seat;
  history.replaceState(null, "", `#${token}`);
}

/**
 * GET, or POST a body: JSON, or a file. An error's message is for the player.
 * If the request was refused, the error has its `status` and its `answer`.
 */
export async function send(route, body, { seat = token, options } = {}) {
  const query = new URLSearchParams({ language, ...options });
  const isJson = body && !(body instanceof Blob);
  const blob = isJson ? new Blob([JSON.stringify(body)], { type: "application/json" }) : body;
  const { status, answer } = await request(route, query, blob, seat).catch((error) => {
    throw new Error(t(error.key ?? "no_answer"));
  });
  if (status < 300) return answer;
  if (status >= 500) throw new Error(t(status === 503 ? "file_busy" : "fault"));
  throw Object.assign(new Error(t(status === 409 ? "moved_on" : "refused")), { status, answer });
}

/** GET, and keep trying for as long as the server is away. */
export async function insist(route, seat = token) {
  for (let failed = false; ; failed = true) {
    try {
      const answer = await send(route, undefined, { seat });
      if (failed) stopComplaining();
      return answer;
    } catch (error) {
      if (error.status) throw error;
      complain(error);
      await sleep(1000);
    }
  }
}
