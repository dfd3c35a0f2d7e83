// The file that the page saves, which generator/classroom/papers/page_file.py reads.
//
// A student's `work` is a Map. It has each answer's filling under its `keyOf`, and the name and
// the id under NAME and ID.

import { isRecord } from "./widget.js";

export const NAME = "name";
export const ID = "id";

const FORMAT_KEY = "answersheet-page";
const FORMAT = 1;
const LONGEST_NAME_PART = 40; // characters

/** Its message is for the student. */
export class BadFile extends Error {}

export function keyOf(section, part, ask) {
  return JSON.stringify([section, part, ask]);
}

export function isAnswerKey(key) {
  return key.startsWith("[");
}

export function placeOf(key) {
  const [section, part, ask] = JSON.parse(key);
  return { section, part, ask };
}

/** Each answer has a line of its own, since messages about it cite the line. */
export function fileText(sheet, work) {
  const saved = new Map([
    [FORMAT_KEY, FORMAT],
    ["title", sheet.title],
    ["name", work.get(NAME) ?? ""],
    ["id", work.get(ID) ?? ""],
    ["variant", sheet.variant],
    ["code", sheet.code],
    ["entered", new Map()],
    ["typed", new Map()],
    ["written", new Map()],
  ]);
  for (const [key, filling] of work) {
    if (!isAnswerKey(key)) continue;
    const { section, part, ask } = placeOf(key);
    const parts = saved.get(section);
    if (section === "written") parts.set(part, filling);
    else parts.set(part, (parts.get(part) ?? new Map()).set(ask, filling));
  }
  return `${inLines(saved, "")}\n`;
}

function inLines(value, indent) {
  if (!(value instanceof Map)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = [...value].map(
    ([key, each]) => `${inner}${JSON.stringify(key)}: ${inLines(each, inner)}`,
  );
  return lines.length ? `{\n${lines.join(",\n")}\n${indent}}` : "{}";
}

export function fileName(sheet, work) {
  const safe = (text) => {
    const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return [...words.join("-")].slice(0, LONGEST_NAME_PART).join("");
  };
  const parts = [sheet.title, work.get(ID) ?? work.get(NAME) ?? "", "answers"];
  return `${parts.map(safe).filter(Boolean).join("-")}.json`;
}

/** Gives the `title`, `variant`, `code` and `work` in it. Throws BadFile. */
export function parseFile(text) {
  const saved = savedIn(text);
  const work = new Map();
  for (const key of [NAME, ID]) {
    if (fact(saved, key)) work.set(key, fact(saved, key));
  }
  for (const section of ["entered", "typed"]) {
    for (const [part, asks] of entriesOf(saved[section])) {
      for (const [ask, filling] of entriesOf(asks)) work.set(keyOf(section, part, ask), filling);
    }
  }
  for (const [part, writing] of entriesOf(saved.written))
    work.set(keyOf("written", part, ""), writing);
  return {
    title: fact(saved, "title"),
    variant: fact(saved, "variant"),
    code: fact(saved, "code"),
    work,
  };
}

function savedIn(text) {
  if (!text.includes(`"${FORMAT_KEY}"`)) throw new BadFile("It was not saved by an answer page.");
  let saved;
  try {
    saved = JSON.parse(text);
    JSON.stringify(saved); // fails if it is nested too deeply to be saved again
  } catch {
    throw new BadFile("It is cut short or damaged, or was not saved by an answer page.");
  }
  if (saved[FORMAT_KEY] !== FORMAT)
    throw new BadFile("It is in a format that this page cannot read.");
  return saved;
}

function fact(saved, key) {
  const value = saved[key] ?? "";
  if (typeof value === "object") throw new BadFile("It is damaged.");
  return String(value).trim();
}

function entriesOf(record = {}) {
  if (!isRecord(record)) throw new BadFile("It is damaged.");
  return Object.entries(record);
}
