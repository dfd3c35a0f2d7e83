// Keeping a student's work in the browser. All pages that are opened from disk share one store.
//
// Each answer is an item of its own, so that one tab never writes over what another has added.

import { isAnswerKey } from "./saved-file.js";

const CHANGED = "changed"; // the key of the time of the last change
const MODULUS = 2 ** 44 - 17; // small enough for exact arithmetic

/** It tells two sheets with one title apart. It is no secret. */
export function fingerprintOf(text) {
  let hash = 0;
  for (const character of text) hash = (hash * 257 + character.codePointAt(0)) % MODULUS;
  return hash.toString(36);
}

export class Store {
  /** `owner` is a list of what tells this sheet and student from others. */
  constructor(owner, fingerprint, onFailure) {
    this.prefix = `answersheet ${JSON.stringify(owner)} `;
    this.fingerprint = fingerprint;
    this.onFailure = onFailure;
  }

  /** The `work` under each fingerprint, and when it `changed`. */
  versions() {
    const versions = new Map();
    this.attempt(() => {
      for (const [name, text] of Object.entries(localStorage)) {
        const item = this.parse(name, text);
        if (!item) continue;
        if (!versions.has(item.fingerprint)) versions.set(item.fingerprint, { work: new Map() });
        const version = versions.get(item.fingerprint);
        if (item.key === CHANGED) version.changed = item.value;
        else version.work.set(item.key, item.value);
      }
    });
    return versions;
  }

  read() {
    return this.versions().get(this.fingerprint)?.work ?? new Map();
  }

  /** One for notes on this work, which are no part of it. */
  forNotes() {
    return new Store([this.prefix, "notes"], this.fingerprint, this.onFailure);
  }

  /** Those of pages with other text that have any answer, the latest first. */
  otherVersions() {
    const versions = this.versions();
    versions.delete(this.fingerprint);
    const answered = [...versions.values()].filter(({ work }) =>
      [...work.keys()].some(isAnswerKey),
    );
    return answered.sort((one, other) => other.changed - one.changed);
  }

  /** A value that is undefined is removed. */
  write(key, value) {
    const stem = `${this.prefix}${this.fingerprint} `;
    this.attempt(() => {
      if (value === undefined) {
        localStorage.removeItem(stem + key);
        return;
      }
      localStorage.setItem(stem + key, JSON.stringify(value));
      localStorage.setItem(stem + CHANGED, Date.now());
    });
  }

  /** The work under every fingerprint. */
  erase() {
    this.attempt(() => {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
      for (const name of names) localStorage.removeItem(name);
    });
  }

  /** Calls back with the key and the value of each change that another tab makes. */
  watch(onChange) {
    addEventListener("storage", ({ key: name, newValue }) => {
      const item = name && this.parse(name, newValue);
      if (item?.fingerprint === this.fingerprint && item.key !== CHANGED)
        onChange(item.key, item.value);
    });
  }

  parse(name, text) {
    if (!name.startsWith(this.prefix)) return null;
    const [fingerprint, ...key] = name.slice(this.prefix.length).split(" ");
    return { fingerprint, key: key.join(" "), value: text === null ? undefined : JSON.parse(text) };
  }

  attempt(use) {
    try {
      use();
    } catch {
      this.onFailure();
    }
  }
}
