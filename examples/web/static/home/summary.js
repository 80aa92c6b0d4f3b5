// What a sheet was read as, in one sentence: "12 pairs: Hund and dog, …".

import { listed, t } from "../words.js";

export const shortened = (word) => (word.startsWith("data:") ? "🖼" : word);

/** Name up to `most` words, or else one set or family. With no limit, name them all. */
export function summary({ families, members, is_matching }, most = Infinity) {
  const size = members?.[0].length;
  const kind = !members ? "words" : !is_matching ? "families" : size === 2 ? "pairs" : "sets";
  const items = families.map((family, i) => {
    const cards = members && listed(members[i].map(shortened));
    return !members ? family : is_matching ? cards : `${family} (${cards})`;
  });
  const shown = items.slice(0, members && most < Infinity ? 1 : most);
  if (shown.length < items.length) shown.push("…");
  return t(`sheet_${kind}`, { count: items.length, size, words: shown.join(kind === "sets" ? "; " : ", ") });
}
