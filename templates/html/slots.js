// The widgets that hold others in fixed places: those of Fields, Cells and OrNothing.

import { fromMarkup, make } from "./elements.js";
import { isRecord, mustFit, NoneTick, Widget } from "./widget.js";
import { widgetFor } from "./widgets.js";

const SMALL_KINDS = ["NumberBox", "TextBox", "Menu"];

/** Whether it is one control, and so can share a line. */
export function isSmall(input) {
  return SMALL_KINDS.includes(input.kind) && !input.has_lines;
}

class SlotsWidget extends Widget {
  /** Each slot, with its `widget`, by its key. */
  slots = new Map();

  add(slot, setting) {
    const widget = widgetFor(slot.input, setting);
    this.slots.set(slot.key, { ...slot, widget });
    return widget.element;
  }

  get parts() {
    return [...this.slots.values()].map((slot) => slot.widget);
  }

  get() {
    const all = [...this.slots.values()].map(({ key, widget }) => [key, widget.get()]);
    const entries = all.filter(([, filling]) => filling !== undefined);
    return entries.length ? Object.fromEntries(entries) : undefined;
  }

  set(filling = {}) {
    mustFit(isRecord(filling));
    const fillings = new Map(Object.entries(filling));
    mustFit([...fillings.keys()].every((key) => this.slots.has(key)));
    for (const { key, widget } of this.slots.values()) widget.set(fillings.get(key));
  }

  get hasGap() {
    return [...this.slots.values()].some((slot) => !slot.is_optional && slot.widget.isEmpty);
  }

  get isPartlyFilled() {
    return (this.hasGap && !this.isEmpty) || super.isPartlyFilled;
  }
}

export class FieldsWidget extends SlotsWidget {
  constructor(input, setting) {
    super(input, setting);
    this.element = make("div", { class: "fields" });
    for (const slot of input.slots) {
      const label = fromMarkup(slot.label, { class: "slot-label" });
      const controls = this.add(slot, this.within(label));
      const kind = isSmall(slot.input) ? "field" : "field large";
      this.element.append(make("div", { class: kind }, label, controls));
    }
  }
}

export class CellsWidget extends SlotsWidget {
  constructor(input, setting) {
    super(input, setting);
    this.faults = make("div", { class: "faults" });
    const header = input.header.map((markup) => headCell(markup, "col"));
    const table = make(
      "table",
      { class: input.is_grid ? "cells board" : "cells", ...this.naming },
      make("thead", {}, make("tr", {}, ...header)),
      make("tbody", {}, ...input.rows.map((cells, row) => this.row(cells, row))),
    );
    this.element = make("div", {}, scrolling(table, this), this.faults);
  }

  row(cells, row) {
    const { naming, box } = this.input;
    const made = cells.map((cell, index) => {
      if (index < naming) return headCell(cell, "row");
      const element = this.cell(cell);
      element.classList.toggle("box-top", box > 0 && row % box === 0);
      element.classList.toggle("box-left", box > 0 && (index - naming) % box === 0);
      return element;
    });
    return make("tr", {}, ...made);
  }

  cell(cell) {
    if (cell === null)
      return make("td", { class: "wall" }, make("span", { class: "unseen" }, "Wall"));
    if (typeof cell === "string") return make("td", { class: "sign" }, fromMarkup(cell));
    const label = fromMarkup(cell.label, { hidden: true });
    const inGrid = this.input.is_grid ? { isInGrid: true, faults: this.faults } : {};
    return make("td", {}, label, this.add(cell, this.within(label, inGrid)));
  }
}

function headCell(markup, scope) {
  return markup ? make("th", { scope }, fromMarkup(markup)) : make("td");
}

/** The keyboard scrolls it by way of its controls. One that is only shown has none. */
export function scrolling(content, widget) {
  const stop = widget.setting.isGiven ? { tabindex: 0, role: "group", ...widget.naming } : {};
  return make("div", { class: "scrolls", ...stop }, content);
}

export class OrNothingWidget extends Widget {
  constructor(input, setting) {
    super(input, setting);
    this.inner = widgetFor(input.input, setting);
    this.rest = make("div", {}, this.inner.element);
    this.none = new NoneTick(input.none, setting.labels, this.rest);
    this.element = make("div", { class: "or-nothing" }, this.rest, this.none.element);
  }

  get parts() {
    return this.none.isTicked ? [] : [this.inner];
  }

  get() {
    return this.none.isTicked ? null : this.inner.get();
  }

  set(filling) {
    this.none.set(filling === null);
    this.inner.set(filling ?? undefined);
  }
}
