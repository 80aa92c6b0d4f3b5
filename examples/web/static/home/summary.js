// What a sheet was read as, in one sentence: "12 pairs: Hund and dog, …".

import { listed, t } from "../words.js";

export const shortened = (word) => (word.startsWith("data:") ? "🖼" : word);

/** Name up to `most` words, or else one set or family. With no limit, name them all. */
export function summary(theme, most = Infinity) {
  const items = itemsOf(theme);
  const isBrief = most < Infinity;
  const shown = items.slice(0, theme.members && isBrief ? 1 : most);
  if (shown.length < items.length) shown.push("…");
  const kind = kindOf(theme);
  const words = shown.join(kind === "sets" ? "; " : ", ");
  return t(`sheet_${kind}`, { count: items.length, size: theme.members?.[0].length, words });
}

function kindOf({ members, is_matching }) {
  if (!members) return "words";
  if (!is_matching) return "families";
  return members[0].length === 2 ? "pairs" : "sets";
}

function itemsOf({ families, members, is_matching }) {
  if (!members) return families;
  const cards = members.map((faces) => listed(faces.map(shortened)));
  return is_matching ? cards : families.map((family, i) => `${family} (${cards[i]})`);
}
