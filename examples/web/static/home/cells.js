// The top of a sheet as a grid, with the controls that correct its columns, header and rows.

import { $, copyOf, el } from "../draw.js";
import { t } from "../words.js";
import { shortened } from "./summary.js";

const [grid, header, rows] = [$("#cells"), $("#has-header"), $("#rows")];

/** The words of a theme, by the kind of column that they would come from. */
function wordsByKind({ families = [], members, plurals = [], pictures = [], is_matching } = {}) {
  if (is_matching) return { match: members.flat() };
  return { [members ? "family" : "word"]: families, card: members?.flat() ?? [], plural: plurals.flat(), picture: pictures.flat() };
}

/** Work out from the theme how the library read the sheet, so that a correction starts from there. */
function asRead(lines, width, theme) {
  const words = Object.entries(wordsByKind(theme));
  const columns = Array.from({ length: width }, (_, column) => {
    const found = ([, list]) => lines.filter(([, cells]) => cells[column] && list.includes(cells[column])).length;
    const [best] = words.toSorted((a, b) => found(b) - found(a));
    return found(best) ? best[0] : "skip";
  });
  const isUsed = (cell, kind) => words.some(([each, list]) => each === kind && list.includes(cell));
  const first = lines.findIndex(([, cells]) => cells.some((cell, column) => isUsed(cell, columns[column])));
  return { columns, isUsed, header: first > 0, rows: first > 1 ? `${lines[first][0]}-` : "" };
}

/**
 * `cells` has the top rows by number, and `top` is a theme that has their words.
 * `choose` takes the options that the teacher changes.
 */
export function showCells(cells, theme, top, options, choose) {
  const lines = Object.entries(cells);
  const width = Math.max(0, ...lines.map(([, row]) => row.length));
  const read = asRead(lines, width, top);
  const { isUsed } = asRead(lines, width, theme);
  const kinds = options.columns ? options.columns.split(",") : read.columns;
  header.checked = options.header ? options.header === "true" : read.header;
  if (document.activeElement !== rows) rows.value = options.rows ?? read.rows;

  // The menus are kept, so that the focus stays on the one that was changed.
  const menus = $("thead tr", grid);
  while (menus.cells.length > width + 1) menus.lastElementChild.remove();
  while (menus.cells.length <= width) menus.append(copyOf("#column"));
  const selects = [...menus.querySelectorAll("select")];
  selects.forEach((select, column) => {
    select.ariaLabel = t("column", { letter: String.fromCharCode(65 + column) });
    select.value = kinds[column] ?? "skip";
  });
  const drawn = (cell, column) => el("td", {}, el(!theme || isUsed(cell, kinds[column]) ? "span" : "del", {}, shortened(cell)));
  $("tbody", grid).replaceChildren(...lines.map(([number, row]) => el("tr", {}, el("th", { scope: "row" }, number), ...row.map(drawn))));
  grid.parentElement.hidden = !width;

  // Once the columns are chosen the library works nothing out, so the rest must be said too.
  const everything = () => {
    const columns = selects.map((select) => select.value);
    return { columns: columns.every((kind) => kind === "skip") ? "" : columns.join(), header: String(header.checked), rows: rows.value };
  };
  menus.onchange = () => choose(everything());
  rows.onchange = () => choose(theme ? everything() : { rows: rows.value });
  header.onchange = () => choose(theme ? everything() : { header: String(header.checked) });
}
