// What all widgets share. generator/document/inputs.py says what each input holds: its filling.

import { idsOf, fromMarkup, make } from "./elements.js";

/** Thrown by `set` for a filling that the widget cannot hold. */
export class Misfit extends Error {}

export function mustFit(isFit) {
  if (!isFit) throw new Misfit();
}

export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * The controls of one input, in its `element`. `get()` gives the filling, and `set(filling)` shows
 * one. Both have undefined for an empty widget. A change by the student fires an `input` event.
 *
 * The `setting` says where it stands:
 *   labels        the elements whose words name it, the outermost first
 *   instructions  the elements that say how to fill it in
 *   isLone        it is the whole answer
 *   isInGrid      it is in a square of a board
 *   isGiven       it is only shown
 *   faults        where its faults go, if there is no room beside it
 */
export class Widget {
  constructor(input, setting) {
    this.input = input;
    this.setting = setting;
  }

  /** The widgets inside it that count toward its filling. */
  get parts() {
    return [];
  }

  get isEmpty() {
    return this.get() === undefined;
  }

  get isPartlyFilled() {
    return this.parts.some((part) => part.isPartlyFilled);
  }

  get isMalformed() {
    return this.parts.some((part) => part.isMalformed);
  }

  /** The attributes that name a control or a group. */
  get naming() {
    return { "aria-labelledby": idsOf(this.setting.labels) };
  }

  /** The setting of a widget inside this one. */
  within(label, changes = {}) {
    return { ...this.setting, labels: [...this.setting.labels, label], isLone: false, ...changes };
  }
}

/** A checkbox or a radio button, in its label. */
export class Tick {
  constructor(markup, labels, attributes = {}) {
    const words = fromMarkup(markup);
    const naming = { "aria-labelledby": idsOf([...labels, words]) };
    this.control = make("input", { type: "checkbox", ...naming, ...attributes });
    this.element = make("label", { class: "option" }, this.control, words);
  }
}

/** The tick that says that there is nothing to give. It dims the rest, but does not erase it. */
export class NoneTick extends Tick {
  constructor(markup, labels, rest) {
    super(markup, labels);
    this.element.classList.add("none");
    this.rest = rest;
    this.control.addEventListener("input", () => this.set(this.isTicked));
    rest.addEventListener("input", () => this.set(false));
  }

  get isTicked() {
    return this.control.checked;
  }

  set(isTicked) {
    this.control.checked = isTicked;
    this.rest.classList.toggle("set-aside", isTicked);
  }
}
