// The set-up form. Each control in #rules is named after a field of gofish.RuleSet.

import { $ } from "../draw.js";
import { recall, remember, tab } from "../memory.js";
import { t } from "../words.js";
import { preparePeople, readSeats, typedPeople } from "./people.js";
import { offerToPrint } from "./printing.js";
import { clearRefusal, explain, refuse } from "./refusals.js";
import { prepareSheet, readTheme } from "./sheet.js";

const form = $("#setup form");
const choices = [...form.querySelectorAll("[name]")]; // The players' rows come later.
const stateOf = (field) => (field.type === "checkbox" ? "checked" : "value");
const isShown = (field) => !field.closest("[hidden]");

/** Fill the form in as it was left. `start` takes a set-up, and may throw a refusal. */
export function prepareForm(start) {
  const saved = recall("form");
  preparePeople(saved?.people);
  for (const field of choices) field[stateOf(field)] = saved?.[field.name] ?? field[stateOf(field)];
  prepareSheet();
  showWhatApplies();

  $("#setup").open = tab.get("formOpen") === "true";
  $("#setup").ontoggle = ({ target }) => tab.set("formOpen", target.open);
  form.oninput = () => {
    clearRefusal();
    showWhatApplies();
    save();
  };
  form.onchange = save;
  form.onkeydown = moveOnAtEnter;
  form.onsubmit = (event) => {
    event.preventDefault();
    submit((deck) => start({ seats: readSeats(), ...deck }));
  };
  $("#own-words").onclick = () => {
    $("#setup").open = true;
    form.deck.value = "sheet";
    form.oninput();
    form.sheet.focus();
    form.sheet.scrollIntoView({ block: "center" });
  };
  $("#print").onclick = () => submit(offerToPrint);
}

function save() {
  const values = choices.map((field) => [field.name, field[stateOf(field)]]);
  remember("form", { people: typedPeople(), ...Object.fromEntries(values) });
}

function showWhatApplies() {
  const dealsAll = "dealsAll" in form.game.selectedOptions[0].dataset;
  const hasTwoPlayers = typedPeople().length === 2;
  const isPlain = form.deck.value === "cards";
  const isSums = form.game.value === "sums";
  const applies = {
    hands: !dealsAll,
    pond: !dealsAll || hasTwoPlayers,
    sheet: !isPlain,
    ranks: isPlain && !isSums,
    total: isPlain && isSums,
    lying: form.allow_lying.checked,
  };
  for (const part of form.querySelectorAll("[data-needs]")) part.hidden = !applies[part.dataset.needs];

  // A deck of one's own sets the size of a book, so the game's usual description may not hold.
  const about = [];
  if (isPlain) about.push(t(`about_${form.game.value}`, { total: form.pair_sum.value || form.pair_sum.placeholder }));
  if (!isPlain && isSums) about.push(t("about_own_sums"));
  if (dealsAll) about.push(t(hasTwoPlayers ? "about_two_players" : "about_all_dealt"));
  $("#about-game").textContent = about.join(" ");
}

/** Enter in a box goes to the next control. Only the Deal button deals. */
function moveOnAtEnter(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input:not([type=file]), select")) return;
  event.preventDefault();
  const stops = [...form.querySelectorAll("input, select, textarea, #deal")].filter(isShown);
  stops[stops.indexOf(event.target) + 1].focus();
}

/** Call `use` with the game, the rules and the theme, or say what is wrong with them. */
async function submit(use) {
  const fields = [...form.querySelectorAll("#rules [name]")].filter(isShown);
  const wrong = fields.find((field) => !field.validity.valid);
  if (wrong) return explain(wrong, "whole_number", wrong.dataset.works);

  const theme = isShown(form.sheet) ? await readTheme() : null;
  if (theme === undefined) return;

  const rules = { allow_resigning: true };
  for (const field of fields.filter(({ value }) => value)) { // A blank one is as the game has it.
    rules[field.name] = field.type === "number" ? field.valueAsNumber : field[stateOf(field)];
  }
  await use({ game: form.game.value, rules, theme }).catch(({ answer, message }) => {
    if (answer?.field) explain(form[answer.field], answer.problem, answer.works, answer.also);
    else refuse($("#deal"), message);
  });
}
