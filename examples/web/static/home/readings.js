// The decks that a sheet can make, as choices. Each says what it leaves out.

import { $, el } from "../draw.js";
import { t } from "../words.js";
import { summary } from "./summary.js";

const AT_FIRST = 3;

const list = $("#reading-list");
const more = $("#more-readings");

let listed; // The readings on show, as JSON.

/** `choose` takes the place of a reading. */
export function prepareReadings(choose) {
  list.onchange = ({ target }) => choose(Number(target.value));
  more.onclick = () => {
    showUpTo(Infinity);
    $("input", list.children[AT_FIRST]).focus();
  };
}

/** `chosen` is the place of the reading in use, or null. The same readings keep their buttons, and so the focus. */
export function showReadings(readings, chosen) {
  if (listed !== JSON.stringify(readings)) {
    listed = JSON.stringify(readings);
    list.replaceChildren(...readings.map(choice));
    showUpTo(chosen < AT_FIRST ? AT_FIRST : Infinity);
  }
  list.querySelectorAll("input").forEach((radio, place) => (radio.checked = place === chosen));
  $("#readings").hidden = !readings.length;
}

function showUpTo(count) {
  [...list.children].forEach((item, place) => (item.hidden = place >= count));
  more.hidden = list.children.length <= count;
}

function choice(reading, place) {
  const radio = el("input", { type: "radio", name: "reading", value: place });
  const notes = whatIsLeftOut(reading).map((sentence) => el("small", {}, sentence));
  return el("label", { className: "check" }, radio, el("span", {}, el("b", {}, summary(reading.theme, 3)), ...notes));
}

export function whatIsLeftOut({ theme, left_out = [], pictures_left_out }) {
  const sentences = left_out.map(({ why, others }) => (others ? `${why} ${t("other_rows", { count: others })}` : why));
  if (pictures_left_out) sentences.push(t(theme.is_matching ? "sets_left_out" : "pictures_left_out"));
  return sentences;
}
