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

/** `problem` is a key of the page's words, and `works` a value for the field. `also` has any other changes that it needs. */
export function explain(field, problem, works, also = {}) {
  const shown = (control, value) => (control.options ? $(`[value="${value}"]`, control).text : value);
  const more = Object.entries(also).map(([name, value]) => {
    const other = field.form[name];
    return t("also", { field: $("span", other.closest("label")).textContent, value: shown(other, value) });
  });
  const advice = works === undefined ? [] : [t("try", { value: shown(field, works) }), ...more];
  refuse(field, [t(problem, { min: field.min, max: field.max }), ...advice].join(" "));
  field.focus();
}

export function clearRefusal() {
  $("#refusal")?.remove();
  const field = $("[aria-invalid]");
  field?.removeAttribute("aria-invalid");
  field?.removeAttribute("aria-describedby");
}
