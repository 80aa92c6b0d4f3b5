// Says what is wrong beside the field, where it stays until something is changed.

import { $, el } from "../draw.js";
import { t } from "../words.js";

export function refuse(field, ...words) {
  clearRefusal();
  field.closest("li, .field").append(el("p", { id: "refusal", role: "alert" }, ...words));
  field.ariaInvalid = true;
  field.setAttribute("aria-describedby", "refusal");
  $("#refusal").scrollIntoView({ block: "nearest" });
}

/** `problem` is a key of the page's words, and `works` a value for the field. */
export function explain(field, problem, works) {
  const value = field.options ? $(`[value="${works}"]`, field).text : works;
  refuse(field, t(problem, { min: field.min, max: field.max }), works === undefined ? "" : ` ${t("try", { value })}`);
  field.focus();
}

export function clearRefusal() {
  $("#refusal")?.remove();
  const field = $("[aria-invalid]");
  field?.removeAttribute("aria-invalid");
  field?.removeAttribute("aria-describedby");
}
