// A deck of one's own, from a pasted or uploaded sheet. sheets.py reads it.

import { send } from "../api.js";
import { $, el } from "../draw.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { showCells } from "./cells.js";
import { clearRefusal, refuse } from "./refusals.js";
import { likelySeparator, separated } from "./separators.js";
import { summary } from "./summary.js";

const MAX_BYTES = 1_000_000;
const [text, separator, file, encoding] = [$("[name=sheet]"), $("[name=separator]"), $("#sheet-file"), $("#encoding")];

let source; // The text or the file, as a Blob. A reload loses a file, but not its answer.
let options = {}; // The columns, header and rows that the teacher has chosen.
let answer; // The last reading, which is on show. It has a `theme` or an `error`.
let reading; // While one is under way: a promise.
let isStale; // Whether something has changed since that began.

export function prepareSheet() {
  const saved = recall("sheet");
  if (pasted()) use(pasted(), saved?.options);
  else show(saved);
  text.oninput = () => use(pasted(), options);
  // Choices outlast a corrected word, but not a whole new list.
  text.onbeforeinput = () => {
    if (text.selectionEnd - text.selectionStart === text.value.length) [options, separator.value] = [{}, ""];
  };
  separator.onchange = () => use(pasted());
  file.onchange = async () => {
    const [chosen] = file.files;
    if (!chosen) return;
    text.value = separator.value = encoding.value = "";
    text.dispatchEvent(new Event("change", { bubbles: true }));
    await use(chosen.size > MAX_BYTES ? chosen : new File([await chosen.arrayBuffer()], chosen.name));
    file.value = ""; // So that it can be mended and chosen again.
  };
  encoding.onchange = () => choose({});
  $("#sheet-reset").onclick = () => (separator.value ? separateAt("") : use(source));
}

const pasted = () => (text.value.trim() ? new Blob([separated(text.value, separator.value)]) : null);

function separateAt(name) {
  separator.value = name;
  separator.dispatchEvent(new Event("change", { bubbles: true }));
}

function use(sheet, chosen = {}) {
  [source, options, isStale] = [sheet, sheet ? chosen : {}, true];
  return (reading ??= read());
}

const choose = (changes) => use(source, { ...options, ...changes });

/** One request at a time, so that typing does not pile them up. */
async function read() {
  $("#sheet-read").ariaBusy = true;
  let latest;
  while (isStale) {
    isStale = false;
    latest = await ask();
  }
  reading = null;
  remember("sheet", latest && { theme: latest.theme, warning: latest.warning, pictures_left_out: latest.pictures_left_out, options });
  clearRefusal();
  show(latest);
  $("#sheet-read").ariaBusy = false;
}

async function ask() {
  if (!source) return null;
  if (source.size > MAX_BYTES) return { problem: "sheet_too_large" };
  const query = { ...options, encoding: source instanceof File ? encoding.value : "utf-8" };
  return send("sheet", source, { options: query }).catch(({ answer, message }) => answer ?? { failure: message });
}

/** The library speaks of sheets in English only. Its later lines are ways out, which become buttons. */
const inEnglish = (message) => el("span", { lang: "en" }, message.split("\n")[0]);

function whatIsWrong({ problem, failure, error }) {
  return problem || failure ? [failure ?? t(problem)] : error ? [`${t("sheet_unread")} `, inEnglish(error)] : [];
}

function show(latest) {
  answer = latest;
  const { theme, doubt, warning, encodings = [], ways = [], cells = {}, top, pictures_left_out } = answer ?? {};
  const isFile = source instanceof File;
  const mark = theme && source && !isFile && likelySeparator(theme);
  const offers = [...ways.map(wayButton), ...(mark ? [el("button", { type: "button", onclick: () => separateAt(mark) }, t("split_at", { mark: t(`separator_${mark}`) }))] : [])];
  const leftOut = pictures_left_out ? ` ${t(theme.is_matching ? "sets_left_out" : "pictures_left_out")}` : "";
  $("#sheet-name").textContent = theme && !source ? t("file_forgotten") : (source?.name ?? "");
  $("#sheet-preview").textContent = theme ? summary(theme) + leftOut : "";
  $("#sheet-error").replaceChildren(...whatIsWrong(answer ?? {}));
  $("#sheet-ways").replaceChildren(...offers);
  $("#sheet-ways").hidden = $("#about-ways").hidden = !offers.length;
  $("#about-ways").textContent = doubt && theme ? t("header_doubt", { row: Object.values(cells)[0]?.join(", ") }) : t("about_ways");
  $("#sheet-warning").hidden = !warning;
  $("#sheet-warning .said").replaceChildren(warning ? inEnglish(warning) : "");
  $("#sheet-warning .ways").replaceChildren(...encodings.map(wayButton));
  encoding.closest("label").hidden = !isFile || /\.xls.?$/i.test(source.name);
  separator.closest("label").hidden = isFile;
  $("#sheet-reset").hidden = !Object.keys(options).length && !separator.value;
  $("#sheet-options").hidden = !source;
  showCells(cells, theme, top ?? theme, options, choose);
}

/** A way to read the sheet, which the library has tried. It is named by what it gives. */
function wayButton({ options: way, theme, letters }) {
  const onclick = () => {
    if (!way.encoding) return use(source, way);
    if (![...encoding.options].some(({ value }) => value === way.encoding)) encoding.add(new Option(way.encoding));
    encoding.value = way.encoding;
    choose({});
  };
  return el("button", { type: "button", onclick }, theme ? summary(theme, 3) : `${letters} (${way.encoding})`);
}

/** Return the theme, if it has been on show. Or else say beside the field why not. */
export async function readTheme() {
  if (answer?.failure) choose({});
  const wasShown = !reading;
  await reading;
  if (answer?.theme && wasShown) return answer.theme;
  refuse(text, t(answer?.theme ? "check_sheet" : answer ? "mend_sheet" : "no_sheet"));
  text.focus({ preventScroll: true });
}
