// Pasted lists often join their columns with a mark, as in "Hund - dog". The library splits
// at tabs, commas and semicolons, so the mark that the teacher chooses is turned into a tab.

const MARKS = { dash: / [-–—] /g, equals: /=/g, colon: /:/g, space: / +/g };

/** Return the text for the library to read. `separator` is a key of MARKS, "none" or blank. */
export function separated(text, separator) {
  if (!separator) return text;
  const lines = text.replaceAll("\t", " ");
  return `sep=\t\n${separator === "none" ? lines : lines.replace(MARKS[separator], "\t")}`;
}

/** Return a separator that every word of a word list has, since those words may be pairs. */
export function likelySeparator({ families, members }) {
  return !members && ["dash", "equals", "colon"].find((name) => families.every((word) => word.search(MARKS[name]) > 0));
}
