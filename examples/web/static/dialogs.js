// What the dialogs share. The browser closes each on Escape, or by its form's buttons.

import { $, el, illustrated } from "./draw.js";
import { t } from "./words.js";

const problem = $("#problem");
let opened = [];

/** An open dialog dims all that is outside it, so an error goes inside the top one. */
function raiseProblem() {
  opened = opened.filter((dialog) => dialog.open);
  const top = opened.at(-1) ?? document.body;
  if (problem.parentNode !== top) top.prepend(problem);
}

export function openDialog(dialog) {
  if (dialog.open) return;
  dialog.showModal();
  opened.push(dialog);
  dialog.addEventListener("close", raiseProblem, { once: true });
  raiseProblem();
}

/** Open a dialog that a tap outside also closes. */
export function openSheet(dialog) {
  dialog.onclick = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  };
  openDialog(dialog);
}

export async function closed(dialog) {
  if (dialog.open) await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/** Ask before something that cannot be undone. Closing the dialog means no. */
export async function confirmed(question, yes, no = t("cancel")) {
  const dialog = $("#confirm");
  $("#question").textContent = question;
  $("[value=yes]", dialog).textContent = yes;
  $("[value=no]", dialog).textContent = no;
  dialog.returnValue = "";
  openSheet(dialog);
  await closed(dialog);
  return dialog.returnValue === "yes";
}

/** Show some paragraphs, which have a blank line between them. */
export function showText(title, text) {
  $("#reading h2").textContent = title;
  $("#paragraphs").replaceChildren(...text.split("\n\n").map((paragraph) => el("p", {}, ...illustrated(paragraph))));
  openSheet($("#reading"));
  $("#paragraphs").scrollTop = 0;
}

let timer;

export function complain({ message }) {
  if (problem.textContent !== message) problem.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(stopComplaining, 10_000);
}

export const stopComplaining = () => problem.replaceChildren();
