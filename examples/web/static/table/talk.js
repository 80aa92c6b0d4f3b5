// The prompt above the hand, and its buttons.

import { $, el, illustrated } from "../draw.js";

export const button = (words, onclick, className = "") => el("button", { onclick, className }, words);

/** Show a sentence, and tell a screen reader. That keeps only the last few: the log has all. */
export function tell(sentence) {
  if (!sentence || $("#prompt").textContent === sentence) return;
  $("#prompt").replaceChildren(...illustrated(sentence));
  $("#announcer").append(el("p", {}, sentence));
  if ($("#announcer").children.length > 50) $("#announcer").firstChild.remove();
}

export function offer(...buttons) {
  if (document.activeElement.closest("#choices")) focusPrompt();
  $("#choices").replaceChildren(...buttons);
}

/** Take the focus, unless the player is busy with the header, the log or a dialog. */
export function focusPrompt() {
  if (!document.activeElement.closest("header, dialog[open], #log")) $("#prompt").focus({ preventScroll: true });
}
