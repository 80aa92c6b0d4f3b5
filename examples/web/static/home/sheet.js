// A deck of one's own, from a pasted list, a file or a sample. sheets.py reads it.

import { send } from "../api.js";
import { complain, confirmed } from "../dialogs.js";
import { $, el } from "../draw.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { prepareCells, showCells } from "./cells.js";
import { prepareReadings, showReadings, whatIsLeftOut } from "./readings.js";
import { clearRefusal, refuse } from "./refusals.js";
import { summary } from "./summary.js";

const MAX_BYTES = 1_000_000;

const text = $("[name=sheet]");
const file = $("#sheet-file");
const separator = $("#separator");
const encoding = $("#encoding");
const header = $("#has-header");

let source; // The text or the file, as a Blob. A reload loses a file, but not its deck.
let isSample; // Whether the text is a sample as it came, which nobody would miss.
let changes = {}; // The controls that the teacher has touched: see sheet_changes.py.
let answer; // The last answer, which is on show. It has a `chosen` deck, or says what is wrong.
let asking; // While a request is under way: a promise.
let isStale; // Whether something has changed since that began.

export function prepareSheet() {
  prepareCells(change);
  prepareReadings((reading) => change({ reading, columns: undefined, header: undefined }));
  text.oninput = () => use(pasted());
  file.onchange = useFile;
  for (const sample of $("#samples").querySelectorAll("button")) sample.onclick = () => useSample(sample.value).catch(complain);
  header.onchange = () => change({ header: header.checked });
  encoding.onchange = () => change({ encoding: encoding.value });
  // Another separator gives another list of readings.
  separator.onchange = () => change({ separator: separator.value === "auto" ? undefined : separator.value, reading: undefined });
  $("#sheet-reset").onclick = () => {
    separator.focus(); // The button is about to go.
    changes = { encoding: changes.encoding };
    change({});
  };

  const saved = recall("sheet");
  if (pasted()) use(pasted(), saved?.changes);
  else show(saved?.theme && { chosen: saved });
}

const pasted = () => (text.value.trim() ? new Blob([text.value]) : null);

function setText(value) {
  text.value = value;
  text.dispatchEvent(new Event("change", { bubbles: true })); // So that the form remembers it.
}

async function useFile() {
  const [chosen] = file.files;
  if (!chosen) return;
  setText("");
  // A copy can still be read after the file has been saved again.
  await use(chosen.size > MAX_BYTES ? chosen : new File([await chosen.arrayBuffer()], chosen.name));
  file.value = ""; // So that it can be mended and chosen again.
}

async function useSample(name) {
  const response = await fetch(new URL(`../decks/${name}`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error(t("download_failed"));
  const sample = await response.text();
  if (pasted() && !isSample && !(await confirmed(t("confirm_sample"), t("replace")))) return;
  setText(sample);
  use(pasted());
  isSample = true;
}

/** Read a sheet afresh. */
function use(sheet, firstChanges = {}) {
  source = sheet;
  isSample = false;
  changes = {};
  encoding.replaceChildren();
  return change(firstChanges);
}

/** Change some controls and keep the rest. Undefined puts one back as it was. */
function change(some) {
  changes = Object.fromEntries(Object.entries({ ...changes, ...some }).filter(([, value]) => value !== undefined));
  isStale = true;
  asking ??= askUntilFresh();
  return asking;
}

/** One request at a time, so that typing does not pile them up. */
async function askUntilFresh() {
  $("#sheet-read").ariaBusy = true;
  let latest;
  while (isStale) {
    isStale = false;
    latest = await ask();
  }
  asking = null;
  remember("sheet", { ...latest?.chosen, changes });
  clearRefusal();
  show(latest);
  $("#sheet-read").ariaBusy = false;
}

async function ask() {
  if (!source) return null;
  if (source.size > MAX_BYTES) return { problem: "sheet_too_large" };
  return send("sheet", source, { options: changes }).catch(({ answer, message }) => answer ?? { error: message, isUnanswered: true });
}

function show(latest) {
  answer = latest;
  const { chosen, readings = [], rows = [], columns = [], tabs = [], encodings } = answer ?? {};
  const isCorrected = "columns" in changes || "header" in changes;
  const showsOwnNotes = chosen && (!readings.length || isCorrected || "rows" in changes);

  $("#sheet-name").textContent = chosen && !source ? t("file_forgotten") : (source?.name ?? "");
  if (tabs.length > 1) $("#sheet-name").append(" ", t("one_tab", { tab: tabs[0] }));
  $("#sheet-preview").textContent = chosen ? summary(chosen.theme) : "";
  $("#left-out").replaceChildren(...(showsOwnNotes ? whatIsLeftOut(chosen) : []).map((sentence) => el("li", {}, sentence)));
  $("#sheet-error").textContent = whatIsWrong(answer ?? {});
  showReadings(readings, isCorrected ? null : (changes.reading ?? 0));
  showCells(rows, columns);
  if (encodings && !encoding.length) offerEncodings(encodings);
  encoding.closest("label").hidden = !encoding.length;
  separator.value = changes.separator ?? "auto";
  header.checked = Boolean(answer?.header);
  $("#sheet-reset").hidden = Object.keys(changes).every((name) => name === "encoding");
  $("#sheet-options").hidden = !rows.length;
}

function whatIsWrong({ problem, error, encodings }) {
  if (encodings?.length) return t("choose_encoding");
  return problem ? t(problem) : (error ?? "");
}

/** Nothing is chosen for the teacher, as a wrong guess would garble the deck. */
function offerEncodings(encodings) {
  if (!encodings.length) return;
  const options = encodings.map(({ encoding, letters }) => new Option(`${letters} (${encoding})`, encoding));
  encoding.append(el("option", { disabled: true, selected: true }, t("encoding_unchosen")), ...options);
}

/** Return the theme, if it has been on show. Or else say beside the field why not. */
export async function readTheme() {
  if (answer?.isUnanswered) change({});
  const wasShown = !asking;
  await asking;
  if (answer?.chosen && wasShown) return answer.chosen.theme;
  if (answer?.chosen) refuse(text, t("check_sheet"));
  else refuse(text, t(answer ? "mend_sheet" : "no_sheet"));
  text.focus({ preventScroll: true });
}
