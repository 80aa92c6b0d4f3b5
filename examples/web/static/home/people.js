// The form's list of players.

import { $, avatar, copyOf } from "../draw.js";
import { hasServer } from "../transport.js";
import { t } from "../words.js";

export const NAMES = ["Finn", "Coral", "Otto", "Shelly", "Bubbles", "Twinkle"];

const list = $("#people");
const rows = list.children;

/** The players as they were typed. */
export const typedPeople = () => [...rows].map((row) => ({ name: $("input", row).value, level: $("select", row)?.value }));

/** The players as the server wants them. */
export const readSeats = () =>
  typedPeople().map(({ name, level }, seat) => ({
    name: name.trim() || $("input", rows[seat]).placeholder,
    level: level === "friend" ? null : level,
  }));

export function preparePeople(people = [{}, { level: "gentle" }, { level: "casual" }]) {
  $("[value=friend]", $("#person").content).disabled = !hasServer;
  $("#no-friends").hidden = hasServer;
  people.forEach(addRow);
  list.oninput = labelRows;
  labelRows();
  $("#add-seat").onclick = () => {
    $("input", addRow({})).focus();
    changed();
  };
}

const changed = () => list.dispatchEvent(new Event("input", { bubbles: true }));

function addRow({ name = "", level = "casual" }) {
  const row = list.appendChild(copyOf("#person"));
  $("input", row).value = name;
  $("select", row).value = level;
  if (rows.length === 1) $("select", row).replaceWith(t("thats_you"));
  $("button", row).onclick = () => {
    row.remove();
    changed();
    $("#add-seat").focus();
  };
  return row;
}

/** Number the rows, and give each blank one a name that nobody else has. */
function labelRows() {
  const letters = (name) => name.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "");
  const taken = typedPeople().map(({ name }) => letters(name));
  [...rows].forEach((row, seat) => {
    const input = $("input", row);
    const number = seat + 1;
    const free = [NAMES[seat], ...NAMES.toReversed()].find((name) => !taken.includes(letters(name)));
    if (!input.value.trim()) taken.push(letters(free));
    Object.assign(input, { name: `name${seat}`, placeholder: free ?? "", ariaLabel: t("name_of", { number }) });
    $(".avatar", row)?.remove();
    row.prepend(avatar(seat));
    $("select", row)?.setAttribute("aria-label", t("player_is", { number }));
    $("button", row).ariaLabel = t("remove_player", { number });
    $("button", row).disabled = seat === 0 || rows.length === 2;
  });
  $("#add-seat").hidden = rows.length === NAMES.length;
}
