// All of a student's work on the page, which it keeps in step with the store.

import { AnswerBox } from "./answer-box.js";
import { ID, isAnswerKey, NAME, placeOf } from "./saved-file.js";

/** The box for the name or the id. One that the page came with cannot be changed. */
class IdentityBox {
  constructor(element, key) {
    Object.assign(this, { element, key });
  }

  get() {
    return this.element.value.trim() || undefined;
  }

  set(text = "") {
    if (!this.element.readOnly) this.element.value = text;
    return true;
  }
}

export class Paper {
  /** The answers that no box can hold, by their keys. They are saved with the rest. */
  strays = new Map();

  constructor(main, store, onChange) {
    this.store = store;
    this.notes = store.forNotes();
    this.onChange = onChange;
    this.answerBoxes = [...main.querySelectorAll(".answer-box")].map((each) => new AnswerBox(each));
    const identity = [NAME, ID].map(
      (key) => new IdentityBox(main.querySelector(`#student-${key}`), key),
    );
    this.boxes = new Map([...identity, ...this.answerBoxes].map((box) => [box.key, box]));
    for (const box of this.boxes.values()) {
      box.element.addEventListener("input", () => this.keep(box));
    }
    for (const [key, value] of store.read()) this.show(key, value);
  }

  work() {
    const filled = [...this.boxes].map(([key, box]) => [key, box.get()]);
    return new Map([...filled.filter(([, value]) => value !== undefined), ...this.strays]);
  }

  /** Whether some answer here is not in the other work. */
  wouldLose(other) {
    const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(other.get(key));
    return [...this.work()].some((entry) => isAnswerKey(entry[0]) && differs(entry));
  }

  /** The name and id stay, unless the new work has its own. */
  replace(work) {
    const answerKeys = [...this.boxes.keys(), ...this.strays.keys()].filter(isAnswerKey);
    for (const key of new Set([...answerKeys, ...work.keys()])) {
      this.show(key, work.get(key));
      this.store.write(key, work.get(key));
      this.notes.write(key, undefined);
    }
    this.onChange();
  }

  show(key, value) {
    const isPlaced = this.boxes.get(key)?.set(value);
    if (isPlaced || value === undefined) this.strays.delete(key);
    else this.strays.set(key, value);
  }

  /** A new answer takes the place of any stray one to the same question. */
  keep(box) {
    this.keepBehindNone(box);
    const value = box.get();
    const rivals = [...this.strays.keys()].filter((key) => isSameQuestion(key, box.key));
    if (value === undefined && rivals.length) return;
    for (const key of rivals) {
      this.strays.delete(key);
      this.store.write(key, undefined);
    }
    this.store.write(box.key, value);
    this.onChange();
  }

  /** What a tick for "none" has replaced comes back when it is unticked, even after a reload. */
  keepBehindNone(box) {
    const value = box.get();
    if (!isNone(value) && value !== undefined) return;
    const before = this.store.read().get(box.key);
    if (isNone(value) && !isNone(before)) this.notes.write(box.key, before);
    if (value === undefined && isNone(before)) box.set(this.notes.read().get(box.key));
  }
}

function isNone(filling) {
  return filling === null || (Array.isArray(filling) && !filling.length);
}

function isSameQuestion(key, otherKey) {
  if (!isAnswerKey(otherKey)) return false;
  const [one, other] = [placeOf(key), placeOf(otherKey)];
  return one.part === other.part && one.ask === other.ask;
}
