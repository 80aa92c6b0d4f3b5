// Every row of a sheet, with a tick for each, and a menu for each column.

import { $, copyOf, el } from "../draw.js";
import { t } from "../words.js";
import { shortened } from "./summary.js";

const ROWS_AT_ONCE = 300; // Thousands would make the page slow.

const menus = $("#cells thead tr");
const body = $("#cells tbody");
const more = $("#more-rows");

let rows = []; // As describe_rows in sheets.py gives them.
let drawn = []; // The elements of each row that is on show.
let change;

/** `onChange` takes the `columns` or the `rows` that the teacher has chosen. */
export function prepareCells(onChange) {
  change = onChange;
  menus.onchange = () => change({ columns: [...menus.querySelectorAll("select")].map((menu) => menu.value).join() });
  $("#tick-all").onclick = () => tick(rows.filter((row) => !row.is_heading), true);
  $("#tick-none").onclick = () => tick(rows, false);
  more.onclick = () => {
    const first = drawn.length;
    drawMore();
    drawn[first].box.focus();
  };
}

/** The controls are kept while the cells are the same, so that the focus stays on the one that was changed. */
export function showCells(latest, columns) {
  const cellsOf = (some) => JSON.stringify(some.map(({ number, cells }) => [number, cells]));
  const isSameSheet = cellsOf(latest) === cellsOf(rows);
  rows = latest;
  showMenus(columns);
  if (!isSameSheet) {
    drawn = [];
    body.replaceChildren();
    drawMore();
    $("#grid").scrollTo(0, 0);
  }
  update();
}

function showMenus(columns) {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  while (menus.cells.length > width + 1) menus.lastElementChild.remove();
  while (menus.cells.length < width + 1) menus.append(copyOf("#column"));
  menus.querySelectorAll("select").forEach((menu, column) => {
    menu.ariaLabel = t("column", { letter: columnLetters(column) });
    menu.value = columns[column] ?? "skip";
  });
}

/** A to Z, and then AA. */
function columnLetters(column) {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

function drawMore() {
  const end = Math.min(rows.length, drawn.length + ROWS_AT_ONCE);
  while (drawn.length < end) drawn.push(drawRow(drawn.length));
  update();
}

function drawRow(place) {
  const { number, cells } = rows[place];
  const box = el("input", { type: "checkbox", ariaLabel: t("row", { number, words: shortened(cells.find(Boolean) ?? "") }) });
  box.onchange = () => tick([rows[place]], box.checked);
  const heading = el("th", { scope: "row" }, el("label", { className: "check" }, box, number));
  const line = el("tr", {}, heading, ...cells.map((cell) => el("td", {}, shortened(cell))));
  const why = el("td", { className: "why", colSpan: menus.cells.length });
  body.append(line, el("tr", {}, why));
  return { box, line, why };
}

function update() {
  drawn.forEach(({ box, line, why }, place) => {
    const row = rows[place];
    box.checked = row.is_ticked;
    line.classList.toggle("unused", !row.is_used);
    line.classList.toggle("refused", Boolean(row.why));
    why.textContent = row.why ?? "";
    why.parentElement.hidden = !row.why;
  });
  more.hidden = drawn.length === rows.length;
  $("#ticked").textContent = t("ticked", { count: rows.filter((row) => row.is_ticked).length, total: rows.length });
}

function tick(some, isTicked) {
  for (const row of some) row.is_ticked = isTicked;
  update();
  change({ rows: tickedRuns() });
}

/** The ticked rows, as in "2-9,30-30". */
function tickedRuns() {
  const runs = [];
  rows.forEach(({ number, is_ticked }, place) => {
    if (!is_ticked) return;
    if (rows[place - 1]?.is_ticked) runs.at(-1).last = number;
    else runs.push({ first: number, last: number });
  });
  return runs.map(({ first, last }) => `${first}-${last}`).join();
}
