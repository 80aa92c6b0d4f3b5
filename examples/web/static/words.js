// The page's own words, in the reader's language. The library tells the game's story.

import { el, sleep } from "./draw.js";
import { browser } from "./memory.js";

const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español" };

export const language = [browser.get("language"), new URLSearchParams(location.search).get("language"), ...navigator.languages, "en"]
  .map((tag) => tag?.split("-")[0].toLowerCase())
  .find((tag) => Object.hasOwn(LANGUAGES, tag));

async function load(tries = 3) {
  try {
    return await (await fetch(new URL(`words/${language}.json`, import.meta.url))).json();
  } catch (error) {
    if (tries === 1) throw error;
    return sleep(1000).then(() => load(tries - 1));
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

/** A seat's running score, as in "2 wins, 1 draw". */
export const winsAndDraws = ({ wins, draws }) => [t("wins", { count: wins }), ...(draws ? [t("draws", { count: draws })] : [])].join(", ");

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
      const isKept = browser.set("language", select.value) !== null;
      if (isKept) location.reload();
      else location.search = `language=${select.value}`;
    };
  }
}
