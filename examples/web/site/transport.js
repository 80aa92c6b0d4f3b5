// How the static site reaches its tables. build_site.py puts this in place of the server's
// static/transport.js. Python runs in a worker, and the tables are kept in the browser.

import { Records } from "./site/records.js";

export const hasServer = false;

/** Other sites may share this one's host, and so its storage. */
export const storagePrefix = `gofish ${new URL(".", location).pathname} `;

// These use the page's words, which use `storagePrefix`. So they load once this file has.
const notices = import("./site/notices.js");
const python = import("./site/python.js");
python.catch(async (error) => (await notices).showFailure(error instanceof TypeError ? "download_failed" : "python_failed", String(error)));

const records = new Records(`${storagePrefix}tables`, async (isSaving) => (await notices).showSaving(isSaving));
const otherTabs = new BroadcastChannel(storagePrefix);
const thisTab = new EventTarget();
otherTabs.onmessage = ({ data: token }) => thisTab.dispatchEvent(new Event(token));

function announce(token) {
  otherTabs.postMessage(token);
  thisTab.dispatchEvent(new Event(token));
}

async function carryOut(route, query, body, token = "") {
  const bytes = new Uint8Array(await body?.arrayBuffer());
  for (;;) {
    const stored = await records.load(token);
    const { status, answer, record } = await (await python).respond(route, String(query), bytes, token, stored);
    if (record === stored) return { status, answer };
    const owner = answer?.token ?? token; // A new table's is in the answer.
    // If another tab has changed the table meanwhile, the request is made again on that.
    if (await records.replace(owner, stored, record)) {
      announce(owner);
      return { status, answer };
    }
  }
}

let queue = Promise.resolve();

/** Requests take turns, so that each sees what the one before it stored. */
export function request(...parts) {
  const answered = queue.then(() => carryOut(...parts));
  queue = answered.catch(() => {});
  return answered;
}

export function listen(token, look) {
  thisTab.addEventListener(token, look);
  look(); // It may have changed since the page first asked.
  return () => thisTab.removeEventListener(token, look);
}

export async function discard(token) {
  await records.remove(token);
  announce(token);
}
