// The widgets of a Menu and of Ticks.

import {
  announce,
  idsOf,
  make,
  newId,
  plainText,
  reportChange,
  tool,
  focusWithin,
} from "./elements.js";
import { mustFit, Tick, Widget } from "./widget.js";

const MOST_BUTTONS = 6;
const MOST_LISTED_AT_ONCE = 50; // a list of long menus would be slow to make
const LONGEST_ON_A_LINE = 24; // characters of a label
const DIRECTIONS = new Map([
  ["↑", "Up"],
  ["→", "Right"],
  ["↓", "Down"],
  ["←", "Left"],
]);

export function menuWidget(input, setting) {
  if (setting.isLone && input.options.length <= MOST_BUTTONS)
    return new RadioWidget(input, setting);
  return input.are_arrows ? new ArrowWidget(input, setting) : new SelectWidget(input, setting);
}

export function optionOf(input, value) {
  return input.options.find((option) => option.value === value);
}

function layoutOf(input) {
  const areLong = input.options.some(({ label }) => plainText(label).length > LONGEST_ON_A_LINE);
  return areLong ? "options stacked" : "options";
}

class RadioWidget extends Widget {
  constructor(input, setting) {
    super(input, setting);
    const radio = { type: "radio", name: newId() };
    const ticks = input.options.map(
      ({ value, label }) => new Tick(label, setting.labels, { ...radio, value }),
    );
    this.controls = ticks.map((tick) => tick.control);
    this.clearer = tool("Clear", "Clear", setting.labels, () => this.clear());
    this.element = make("div", { class: layoutOf(input), role: "radiogroup", ...this.naming });
    this.element.append(...ticks.map((tick) => tick.element), this.clearer);
    this.element.addEventListener("input", () => this.set(this.get()));
    this.set(undefined);
  }

  get() {
    return this.input.options[this.controls.findIndex((control) => control.checked)]?.value;
  }

  set(filling) {
    mustFit(filling === undefined || optionOf(this.input, filling));
    this.input.options.forEach(({ value }, index) => {
      this.controls[index].checked = value === filling;
    });
    this.clearer.hidden = filling === undefined;
  }

  clear() {
    this.set(undefined);
    focusWithin(this.element);
    reportChange(this.element);
  }
}

class SelectWidget extends Widget {
  constructor(input, setting) {
    super(input, setting);
    this.element = make("select", this.naming);
    this.listsAll = input.options.length <= MOST_LISTED_AT_ONCE;
    this.list(this.listsAll ? input.options : []);
    for (const use of ["focus", "pointerdown"]) {
      this.element.addEventListener(use, () => this.listAll());
    }
  }

  get() {
    return this.listed[this.element.selectedIndex - 1]?.value;
  }

  set(filling) {
    const option = optionOf(this.input, filling);
    mustFit(filling === undefined || option);
    if (!this.listsAll) this.list(option ? [option] : []);
    this.element.selectedIndex = this.listed.indexOf(option) + 1;
  }

  list(options) {
    this.listed = options;
    const entries = options.map(({ value, label }) => new Option(plainText(label), value));
    this.element.replaceChildren(new Option("", ""), ...entries);
  }

  listAll() {
    if (this.listsAll) return;
    const filling = this.get();
    this.listsAll = true;
    this.list(this.input.options);
    this.set(filling);
  }
}

/** A click turns it clockwise, and at last empties it. An arrow key points it. */
class ArrowWidget extends Widget {
  constructor(input, setting) {
    super(input, setting);
    const arrows = [...DIRECTIONS.keys()];
    this.turns = arrows.flatMap((arrow) => input.options.filter(({ label }) => label === arrow));
    this.sign = make("span");
    this.direction = make("span", { hidden: true });
    const naming = { "aria-labelledby": idsOf([...setting.labels, this.direction]) };
    this.element = make("button", { type: "button", class: "arrow", ...naming });
    this.element.append(this.sign, this.direction);
    this.element.addEventListener("click", () => {
      this.point(this.turns[this.turns.indexOf(this.chosen) + 1]);
    });
    this.element.addEventListener("keydown", (event) => this.pressed(event));
    this.set(undefined);
  }

  get() {
    return this.chosen?.value;
  }

  set(filling) {
    this.chosen = optionOf(this.input, filling);
    mustFit(filling === undefined || this.chosen);
    this.sign.textContent = this.chosen?.label ?? "";
    this.direction.textContent = DIRECTIONS.get(this.chosen?.label) ?? "No arrow";
  }

  pressed(event) {
    const option = this.turns.find(({ label }) => event.key === `Arrow${DIRECTIONS.get(label)}`);
    if (event.altKey || !(option || ["Delete", "Backspace"].includes(event.key))) return;
    event.preventDefault();
    this.point(option);
  }

  point(option) {
    this.set(option?.value);
    announce(this.direction.textContent);
    reportChange(this.element);
  }
}

export class TicksWidget extends Widget {
  constructor(input, setting) {
    super(input, setting);
    const ticks = input.options.map(
      ({ value, label }) => new Tick(label, setting.labels, { value }),
    );
    this.controls = ticks.map((tick) => tick.control);
    const layout = setting.isInGrid ? "options compact" : layoutOf(input);
    this.element = make("div", { class: layout, role: "group", ...this.naming });
    this.element.append(...ticks.map((tick) => tick.element));
    if (setting.isInGrid)
      this.element.style.setProperty("--across", Math.ceil(ticks.length ** 0.5));
    this.none = new Tick(input.none, setting.labels);
    this.none.element.classList.add("none");
    if (input.none) this.element.append(this.none.element);
    this.none.control.addEventListener("input", () => {
      if (this.none.control.checked) this.set([]);
    });
    for (const control of this.controls) {
      control.addEventListener("input", () => (this.none.control.checked = false));
    }
  }

  get() {
    const ticked = this.input.options.filter((option, index) => this.controls[index].checked);
    return ticked.length || this.none.control.checked
      ? ticked.map(({ value }) => value)
      : undefined;
  }

  set(filling) {
    mustFit(filling === undefined || Array.isArray(filling));
    const values = new Set(filling);
    this.none.control.checked = filling?.length === 0;
    this.input.options.forEach(({ value }, index) => {
      this.controls[index].checked = values.delete(value);
    });
    mustFit(values.size === 0);
  }
}
