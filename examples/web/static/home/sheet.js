// A deck of one's own, from a pasted or uploaded sheet. The server reads it.

import { send } from "../api.js";
import { $, el } from "../draw.js";
import { recall, remember } from "../memory.js";
import { t } from "../words.js";
import { refuse } from "./refusals.js";

const MAX_BYTES = 1_000_000;
const [text, file] = [$("[name=sheet]"), $("#sheet-file")];

let reading = Promise.resolve(recall("sheet")); // The server's answer, an `error`, or null.

export function prepareSheet() {
  reading.then(preview);
  text.oninput = () => {
    file.value = "";
    read(text.value.trim() ? new Blob([text.value]) : null);
  };
  file.onchange = () => {
    if (!file.files.length) return;
    text.value = "";
    read(file.files[0]).then(() => (file.value = "")); // So that it can be mended and chosen again.
  };
}

async function read(sheet) {
  const mine = (reading = ask(sheet));
  const answer = await mine;
  if (mine !== reading) return;
  remember("sheet", answer?.theme ? answer : null);
  preview(answer);
  if (answer?.error && sheet instanceof File) refuse(text, ...answer.error);
}

async function ask(sheet) {
  if (sheet?.size > MAX_BYTES) return { error: [t("sheet_too_large")] };
  try {
    return sheet && (await send("sheet", sheet));
  } catch ({ answer, message }) {
    // The library says what is wrong with a sheet in English only.
    return { error: answer ? [`${t("sheet_unread")} `, el("span", { lang: "en" }, answer.error)] : [message] };
  }
}

function preview(answer) {
  $("#sheet-preview").textContent = "";
  if (!answer?.theme) return;
  const { families, members } = answer.theme;
  const holes = { count: families.length, size: members?.[0].length, words: families.join(", ") };
  const leftOut = answer.pictures_left_out ? ` ${t("pictures_left_out")}` : "";
  $("#sheet-preview").textContent = t(members ? "sheet_families" : "sheet_words", holes) + leftOut;
}

/** Return the theme, or else say beside the field why there is none. */
export async function readTheme() {
  if (!(await reading)?.theme && text.value.trim()) read(new Blob([text.value]));
  const answer = await reading;
  if (answer?.theme) return answer.theme;
  refuse(text, ...(answer?.error ?? [t("no_sheet")]));
  text.focus();
}
