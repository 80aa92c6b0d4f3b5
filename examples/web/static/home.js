// The home screen: a quick game, or a table set up seat by seat.

import { complain, send } from "./api.js";
import { $, avatar, copyOf, face } from "./draw.js";

const NAMES = ["Finn", "Coral", "Otto", "Shelly", "Bubbles", "Twinkle"];
const QUICK_GAME = {
  seats: [{ name: NAMES[0] }, { name: NAMES[1], level: "gentle" }, { name: NAMES[2], level: "casual" }],
  rules: {},
};

const form = $("#setup-form");
const rows = $("#setup-seats").children;

export function showHome() {
  ["AS", "7D", "QC", "KH"].forEach((card, i) => {
    $("#fan").appendChild(face(card)).style.setProperty("--i", i - 1.5);
  });
  $("#creatures").append(...NAMES.map((_, seat) => avatar(seat)));
  QUICK_GAME.seats.forEach(addSeat);
  $("#quick").onclick = () => start(QUICK_GAME);
  $("#add-seat").onclick = () => $("input", addSeat()).focus();
  form.onchange = () => ($("#penalty").hidden = !form.allow_lying.checked);
  form.onsubmit = (event) => {
    event.preventDefault();
    start({ seats: [...rows].map(readSeat), rules: readRules() });
  };
  $("#resume").hidden = !localStorage.lastSeat;
  $("#resume").href = `#${localStorage.lastSeat}`;
  $("#home").hidden = false;
}

function start(setup) {
  send("tables", setup).then(({ token }) => {
    sessionStorage.justSetUp = token;
    location.hash = token;
  }, complain);
}

function addSeat() {
  const row = $("#setup-seats").appendChild(copyOf("#setup-seat"));
  if (rows.length === 1) $("select", row).replaceWith("That’s you!");
  $("button", row).onclick = () => {
    row.remove();
    numberSeats();
    $("#add-seat").focus();
  };
  numberSeats();
  return row;
}

function numberSeats() {
  [...rows].forEach((row, seat) => {
    $(".avatar", row)?.remove();
    row.prepend(avatar(seat));
    $("input", row).placeholder = NAMES[seat];
    $("input", row).ariaLabel = `Name of player ${seat + 1}`;
    $("select", row)?.setAttribute("aria-label", `Player ${seat + 1} is`);
    $("button", row).ariaLabel = `Remove player ${seat + 1}`;
    $("button", row).disabled = seat === 0 || rows.length === 2;
  });
  $("#add-seat").hidden = rows.length === NAMES.length;
}

function readSeat(row, seat) {
  const level = $("select", row)?.value;
  return { name: $("input", row).value.trim() || NAMES[seat], level: level === "friend" ? null : level };
}

// Each control is named after a field of gofish.RuleSet. A blank one keeps its default.
function readRules() {
  const rules = JSON.parse(form.variant.value);
  for (const field of form.querySelectorAll("[name]:not([name=variant])")) {
    if (field.closest("[hidden]") || !field.value) continue;
    rules[field.name] = { checkbox: field.checked, number: field.valueAsNumber }[field.type] ?? field.value;
  }
  return rules;
}
