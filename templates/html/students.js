// Which ids and names count as the same. generator/backends/html/class_page.py has the same rules.

const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe" };

/** Without case, spaces or leading zeros. */
export function idKey(typed) {
  const key = withoutCase(typed.normalize("NFKC").replace(/\s/g, "")).replace(/^['#]+/, "");
  return /^0*([0-9]+)(?:[.,]0+)?$/.exec(key)?.[1] ?? key;
}

/** The same for `José Núñez`, `jose  nunez` and `NUNEZ, Jose`. */
export function nameKey(typed) {
  const [last, ...first] = typed.split(",");
  const joined = [...first, last]
    .join("")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "");
  const letters = withoutCase(joined.replace(/[\s,.'’`_‐–-]/g, ""));
  return letters.replace(/[øłđæœ]/g, (letter) => PLAIN_LETTERS[letter]);
}

function withoutCase(text) {
  return text.toUpperCase().toLowerCase();
}
