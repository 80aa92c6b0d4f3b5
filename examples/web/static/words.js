// The page's own words, in the reader's language. The server tells the game's story.

import { el, sleep } from "./draw.js";

const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español" };

export const language = [localStorage.language, ...navigator.languages, "en"]
  .map((tag) => tag?.split("-")[0].toLowerCase())
  .find((tag) => tag in LANGUAGES);

async function load() {
  try {
    return await (await fetch(`words/${language}.json`)).json();
  } catch {
    return sleep(1000).then(load);
  }
}

const words = await load();
const plurals = new Intl.PluralRules(language);

/** A sentence with its {holes} filled. Of a pair, `count` picks the singular or the plural. */
export function t(key, holes = {}) {
  const forms = [words[key]].flat();
  const sentence = plurals.select(holes.count) === "one" ? forms[0] : forms.at(-1);
  return sentence.replace(/{(\w+)}/g, (_, hole) => holes[hole]);
}

export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());

export const listed = (items) => new Intl.ListFormat(language).format(items);

/** In index.html, `data-text`, `data-label` and `data-placeholder` each name a key. */
export function translatePage() {
  document.documentElement.lang = language;
  document.title = t("title");
  for (const root of [document, ...[...document.querySelectorAll("template")].map((each) => each.content)]) {
    const each = (selector) => root.querySelectorAll(selector);
    for (const element of each("[data-text]")) element.textContent = t(element.dataset.text);
    for (const element of each("[data-label]")) element.setAttribute("aria-label", t(element.dataset.label));
    for (const element of each("[data-placeholder]")) element.placeholder = t(element.dataset.placeholder);
  }
  for (const select of document.querySelectorAll("select.language")) {
    select.append(...Object.entries(LANGUAGES).map(([tag, name]) => el("option", { value: tag, lang: tag }, name)));
    select.value = language;
    select.onchange = () => {
      localStorage.language = select.value;
      location.reload();
    };
  }
}
