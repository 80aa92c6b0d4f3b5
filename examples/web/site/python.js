// The page's side of the worker that runs Python. It starts as soon as the page does.

import { hideProgress, showFailure, showProgress } from "./notices.js";

let settle; // Takes the answer to the request that is under way.

// A worker made from a file would ignore the page's content security policy. One made from a Blob keeps it.
const script = `import ${JSON.stringify(new URL("worker.js", import.meta.url))};`;
const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
worker.onerror = ({ message }) => showFailure(message ? "python_failed" : "download_failed", message ?? "worker.js");
worker.onmessage = ({ data: { progress, failure, reply } }) => {
  if (progress) return showProgress(progress);
  hideProgress();
  if (failure) showFailure(failure.key, failure.detail);
  if (reply) settle(reply);
};

/** Takes the arguments of `respond` in in_browser.py. Make one request at a time. */
export async function respond(...request) {
  worker.postMessage(request);
  const { response, key } = await new Promise((resolve) => (settle = resolve));
  if (key) throw { key };
  return response;
}
