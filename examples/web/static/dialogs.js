// What the dialogs share. The browser closes each on Escape, or by its form's buttons.

import { $ } from "./draw.js";

/** Open a dialog that a tap outside also closes. */
export function openSheet(dialog) {
  dialog.onclick = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  };
  dialog.showModal();
}

export async function closed(dialog) {
  if (dialog.open) await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/** Ask before something that cannot be undone. */
export async function confirmed(question, yes) {
  const dialog = $("#confirm");
  $("#question").textContent = question;
  $("[value=yes]", dialog).textContent = yes;
  dialog.returnValue = "";
  openSheet(dialog);
  await closed(dialog);
  return dialog.returnValue === "yes";
}
