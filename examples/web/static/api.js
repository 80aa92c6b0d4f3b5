// Talks to the server. The seat's token stays after the "#", out of logs and referrers.

import { $, sleep } from "./draw.js";
import { language, t } from "./words.js";

/** This page's token, without any full stop or bracket that came with the link. */
export const token = location.hash.replace(/%../g, " ").match(/[\w-]{22}/)?.[0];

/**
 * GET, or POST a body: JSON, or a file. An error's message is for the player.
 * If the server refused the request, the error has its `status` and its `answer`.
 */
export async function send(path, body, seat = token) {
  let response, text;
  try {
    response = await fetch(`api/${path}?language=${language}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${seat}`, ...(!(body instanceof Blob) && { "Content-Type": "application/json" }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(20_000),
    });
    text = await response.text();
  } catch {
    throw new Error(t("no_answer"));
  }
  const { ok, status } = response;
  if (status >= 500) throw new Error(t(status === 503 ? "file_busy" : "server_fault"));
  const answer = text ? JSON.parse(text) : null;
  if (ok) return answer;
  throw Object.assign(new Error(t(status === 409 ? "moved_on" : "refused")), { status, answer });
}

/** GET, and keep trying for as long as the server is away. */
export async function insist(path, seat = token) {
  for (let failed = false; ; failed = true) {
    try {
      const answer = await send(path, undefined, seat);
      if (failed) stopComplaining();
      return answer;
    } catch (error) {
      if (error.status) throw error;
      complain(error);
      await sleep(1000);
    }
  }
}

let timer;

export function complain({ message }) {
  if ($("#problem").textContent !== message) $("#problem").textContent = message;
  clearTimeout(timer);
  timer = setTimeout(stopComplaining, 10_000);
}

export const stopComplaining = () => $("#problem").replaceChildren();
