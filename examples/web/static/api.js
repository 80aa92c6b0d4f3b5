// Talks to the server. The seat's token stays after the "#", out of logs and referrers.

import { $ } from "./draw.js";

export const token = location.hash.slice(1);

/** GET, or POST a body. An error has a `status` if the server refused the request. */
export async function send(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(20_000),
  }).catch(() => {
    throw new Error("the server is not answering. No game is lost");
  });
  if (response.status === 204) return null;
  if (response.status >= 500) throw new Error("something went wrong on the server");
  const answer = await response.json();
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.error), { status: response.status });
}

let timer;

export function complain(error) {
  const message = `Sorry, ${error.message}.`;
  if ($("#problem").textContent !== message) $("#problem").textContent = message;
  clearTimeout(timer);
  timer = setTimeout(stopComplaining, 10_000);
}

export const stopComplaining = () => $("#problem").replaceChildren();
