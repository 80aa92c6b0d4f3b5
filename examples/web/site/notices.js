// What only the static site has to say: that it is loading, cannot start, or cannot save.

import { $, el } from "../draw.js";
import { language, t } from "../words.js";

const words = el("span");
const bar = el("progress", { ariaLabel: t("starting") });
const loading = el("p", { id: "loading", hidden: true }, words, bar);
const unsaved = el("p", { id: "unsaved", role: "alert", hidden: true }, t("unsaved"));
document.body.prepend(loading, unsaved);
$("#home").append(el("a", { id: "licences", href: new URL("../licences.txt", import.meta.url) }, t("licences")));

const megabytes = (bytes) => (bytes / 1e6).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** Once all has been downloaded, Python still has to start, and the bar cannot say how far it is. */
export function showProgress({ done, total }) {
  loading.hidden = false;
  words.textContent = done < total ? t("loading", { done: megabytes(done), total: megabytes(total) }) : t("starting");
  if (done < total) bar.value = done / total;
  else bar.removeAttribute("value");
}

export const hideProgress = () => (loading.hidden = true);

export function showSaving(isSaving) {
  unsaved.hidden = isSaving;
}

/** `key` names the page's words for what went wrong. `detail` is the browser's own message. */
export function showFailure(key, detail) {
  hideProgress();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const again = el("button", { className: "primary", onclick: () => location.reload() }, t("try_again"));
  const parts = [el("h1", {}, t("cannot_start")), el("p", {}, t(key)), again, el("p", { className: "note", lang: "en" }, detail)];
  $("#unstarted").replaceChildren(el("div", { className: "panel", role: "alert" }, ...parts));
  document.documentElement.classList.remove("started");
}
