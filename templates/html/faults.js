// What is wrong with the form of a text. Nothing here knows an answer.
//
// A fault has a `message`. One that `mayMend` could be put right by typing on.

const DECIMAL = String.raw`(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?`;
const NUMBER = new RegExp(`^[-+]?(${DECIMAL})(?:/ ?(${DECIMAL}))? ?(%)?$`);
const INFINITY = /^[-+]?(?:inf|infinity|∞)$/;
const BOUND = /^(?:<=|>=|≤|≥) */;
const WORD = /^[\p{L}\p{M}\p{N}_]+/u;
const OPENING = new Map([
  [")", "("],
  ["]", "["],
  ["}", "{"],
]);

/** Null if the text is sound, or blank. */
export function faultIn(input, typed) {
  const text = typed.trim();
  if (!text) return null;
  if (input.kind === "NumberBox") return numberFault(input, text);
  if (input.pattern && !new RegExp(`^(?:${input.pattern})$`).test(text)) {
    return { message: `Type ${input.form}.`, mayMend: true };
  }
  if (!input.names.length) return null;
  const faults = [nameFault(input, text), bracketFault(text)].filter(Boolean);
  return faults.find((fault) => !fault.mayMend) ?? faults[0] ?? null;
}

function numberFault(input, typed) {
  const whole = typed.toLowerCase().replace(/[−–]/g, "-");
  if (input.words.includes(whole)) return null;
  const text = input.may_be_bound ? whole.replace(BOUND, "") : whole;
  if (input.words.includes("inf") && INFINITY.test(text)) return null;
  const number = NUMBER.exec(text);
  if (number) return valueFault(input, number);
  if (/\d,\d/.test(text)) {
    return { message: "Use no comma: write 1.5 or 1500.", mayMend: false };
  }
  const words = input.words.flatMap((word) => (word === "inf" ? ["infinity", "-infinity"] : word));
  const starts = input.may_be_bound ? [...words, "<=", ">="] : words;
  return {
    message: input.is_whole ? "Type a whole number." : "Type one number, such as -1.5 or 2/3.",
    mayMend: NUMBER.test(`${text}1`) || starts.some((start) => start.startsWith(whole)),
  };
}

function valueFault(input, [, above, below = "1", percent]) {
  if (Number(below) === 0) return { message: "This divides by 0.", mayMend: false };
  const value = Number(above) / Number(below) / (percent ? 100 : 1);
  if (input.is_whole && value % 1 > 0) return { message: "Type a whole number.", mayMend: false };
  return null;
}

function bracketFault(text) {
  const open = [];
  // The bracket after a line's number, as in `2) A | B`, closes nothing.
  for (const sign of text.replace(/^ *\d+\)/gm, "")) {
    if ("([{".includes(sign)) open.push(sign);
    if (OPENING.has(sign) && open.pop() !== OPENING.get(sign)) {
      return { message: `A “${sign}” has no “${OPENING.get(sign)}” to match it.`, mayMend: false };
    }
  }
  return open.length ? { message: `A “${open.at(-1)}” is not closed.`, mayMend: true } : null;
}

function nameFault(input, typed) {
  const names = input.names.map(withPlainIndices).sort((one, other) => other.length - one.length);
  // A TeX command is a connective.
  let rest = withPlainIndices(typed).replace(/(?<![/\\])\\[a-z]{2,}/g, " ");
  while (rest) {
    const word = WORD.exec(rest)?.[0];
    const length = word ? knownLength(rest, word, names, input.words) : 1;
    if (!length) {
      const begun = rest.toLowerCase();
      const mayMend = [...names, ...input.words].some((each) =>
        each.toLowerCase().startsWith(begun),
      );
      return { message: `“${word}” is not a name in this question.`, mayMend };
    }
    rest = rest.slice(length);
  }
  return null;
}

/** `B₁` as `B1`, and `B_{1, 2}` as `B_(1,2)`. */
function withPlainIndices(text) {
  const unbraced = text.normalize("NFKC").replace(/_\{([^{}]*)\}/g, "_($1)");
  return unbraced.replace(/(\d), (?=\d)/g, "$1,");
}

/** That of the name or word with which `text` starts, or 0. Any case will do if one name fits. */
function knownLength(text, word, names, words) {
  const startsWith = (name) =>
    text.slice(0, name.length).toLowerCase() === name.toLowerCase() &&
    !WORD.test(text.slice(name.length));
  const withSigns = names.find((name) => name.length > word.length && startsWith(name));
  if (withSigns) return withSigns.length;
  const loosely = (name) => name.toLowerCase().replaceAll("_", "");
  const alike = names.filter((name) => loosely(name) === loosely(word));
  const areOneName = new Set(alike.map((name) => name.replaceAll("_", ""))).size === 1;
  const isKnown =
    names.includes(word) || areOneName || words.some(startsWith) || /^\d+$/.test(word);
  return isKnown ? word.length : 0;
}
