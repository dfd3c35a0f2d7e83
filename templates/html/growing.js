// The widget of a Growing: a list that always ends in one empty item.

import {
  announce,
  capital,
  focusWithin,
  fromMarkup,
  make,
  reportChange,
  tool,
} from "./elements.js";
import { isSmall } from "./slots.js";
import { mustFit, NoneTick, Widget } from "./widget.js";
import { widgetFor } from "./widgets.js";

const MOST_ITEMS = 5000; // in a list that is opened from a file

export class GrowingWidget extends Widget {
  /** Each has an `element`, a `label`, `tools` and a `widget`. */
  items = [];

  constructor(input, setting) {
    super(input, setting);
    this.isFixed = input.steps.length > 0;
    this.flows = isSmall(input.item) && !this.isFixed;
    const layout = this.flows ? "flowing" : input.item.is_grid ? "tiled" : "stacked";
    this.list = make("div", { class: `items ${layout}`, role: "group", ...this.naming });
    this.list.classList.toggle("unordered", !input.is_ordered);
    if (input.given !== null) this.showGiven();
    this.none = new NoneTick(input.none, setting.labels, this.list);
    this.element = make("div", { class: `growing ${layout}` }, this.list);
    if (input.none) this.element.append(this.none.element);
    this.list.addEventListener("input", () => this.tidy());
    this.set(undefined);
  }

  get parts() {
    return this.none.isTicked ? [] : this.items.map((item) => item.widget);
  }

  get() {
    if (this.none.isTicked) return [];
    const fillings = this.parts.map((widget) => widget.get() ?? null);
    while (fillings.at(-1) === null) fillings.pop();
    return fillings.length ? fillings : undefined;
  }

  set(filling) {
    const fillings = filling === undefined ? [] : filling;
    mustFit(Array.isArray(fillings) && fillings.length <= (this.input.steps.length || MOST_ITEMS));
    const isNone = filling?.length === 0;
    mustFit(!isNone || this.input.none);
    this.none.set(isNone);
    for (const item of this.items.splice(0)) item.element.remove();
    const length = this.input.steps.length || fillings.length;
    for (let index = 0; index < length; index += 1) {
      this.insert(index).widget.set(fillings[index] ?? undefined);
    }
    this.tidy();
  }

  get isPartlyFilled() {
    const fillings = this.get() ?? [];
    const stopsShort = fillings.length > 0 && fillings.length < this.input.steps.length;
    return stopsShort || fillings.includes(null) || super.isPartlyFilled;
  }

  /** As if the student had filled in the empty item at the end. */
  append(filling) {
    const free = this.items[this.lastFilled() + 1];
    free?.widget.set(filling);
    reportChange(this.list);
  }

  /** As if the student had emptied the last item. */
  takeBack() {
    this.items[this.lastFilled()]?.widget.set(undefined);
    reportChange(this.list);
  }

  lastFilled() {
    return this.items.findLastIndex((item) => !item.widget.isEmpty);
  }

  showGiven() {
    const label = make("span", { class: "item-label" }, `${capital(this.input.noun)} 0 (given)`);
    const widget = widgetFor(this.input.item, this.within(label, { isGiven: true }));
    widget.set(this.input.given);
    const head = make("div", { class: "item-head" }, label);
    this.list.append(make("div", { class: "item given-item" }, head, widget.element));
  }

  /** Its tools come before its controls, so that Tab goes straight on to a new, empty item. */
  insert(index) {
    const label = make("span", { class: "item-label" });
    const setting = this.within(label);
    const item = { label, widget: widgetFor(this.input.item, setting) };
    item.tools = make("span", { class: "tools" }, ...this.toolsFor(item, setting.labels));
    const head = make("div", { class: "item-head" }, label, item.tools);
    item.element = make("div", { class: "item" }, head, item.widget.element);
    this.list.insertBefore(item.element, this.items[index]?.element ?? null);
    this.items.splice(index, 0, item);
    return item;
  }

  toolsFor(item, labels) {
    if (this.isFixed) return [];
    const remover = tool("×", "Remove", labels, () => this.remove(item));
    if (!this.input.is_ordered) return [remover];
    return [tool("+", "Insert before", labels, () => this.insertBefore(item)), remover];
  }

  insertBefore(item) {
    focusWithin(this.insert(this.items.indexOf(item)).widget.element);
    reportChange(this.list);
  }

  remove(item) {
    const index = this.items.indexOf(item);
    announce(`Removed ${item.label.textContent}`);
    this.items.splice(index, 1);
    item.element.remove();
    focusWithin(this.items[index].widget.element);
    reportChange(this.list);
  }

  /** Leaves one empty item at the end, or more if the student is in a later one. */
  tidy() {
    if (!this.isFixed) {
      const length = this.lastFilled() + 2;
      if (this.items.length < length) this.insert(this.items.length);
      while (this.items.length > length && !this.items.at(-1).element.matches(":focus-within")) {
        this.items.pop().element.remove();
      }
    }
    this.items.forEach((item, index) => {
      item.tools.hidden = this.isFixed || index === this.items.length - 1;
      if (item.index !== index) item.label.replaceChildren(...this.nameOf(index));
      item.index = index;
    });
  }

  nameOf(index) {
    if (this.isFixed) return [fromMarkup(this.input.steps[index])];
    const noun = make("span", { class: this.flows && "unseen" }, `${capital(this.input.noun)} `);
    const isCounted = this.input.is_ordered || !this.flows;
    return [noun, make("span", { class: !isCounted && "unseen" }, `${index + 1}`)];
  }
}
