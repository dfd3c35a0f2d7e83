// A figure as an input. It changes the widget under it, and then shows what that widget holds.
//
// Each kind has `help`, which says what a click does, any `tools`, and `paint(filling)`.

import { badgePlace, Canvas, labelPlace, targetName } from "./canvas.js";
import { optionOf } from "./choosing.js";
import { button, make, newId, plainText, reportChange } from "./elements.js";
import { Tick } from "./widget.js";
import { widgetFor } from "./widgets.js";

const NOT_COLORS = /^(?:inherit|initial|unset|revert|transparent|currentcolor)$|[^a-z]/i;
// In points. A node has room for its value on its last line, under any name.
const LAST_LINE_RISE = 7.5;
const NODE_MARGIN = 5.5;
const GOLDEN_ANGLE = 137.5; // degrees between hues, so that any number of them differ

/** Null if the figure has no targets. `picture` is its kind, such as `TreeNode`. */
export function figureInput(figure, picture, widget) {
  const canvas = new Canvas(figure);
  if (!canvas.targets.length) return null;
  const isTree = picture === "TreeNode";
  if (widget.input.kind === "Growing") return new Ordering(canvas, widget, picture);
  if (widget.input.kind === "Ticks") {
    return isTree ? new Pruning(canvas, widget) : new Ticking(canvas, widget, picture);
  }
  return isTree ? new NodeBoxes(canvas, widget) : new Coloring(canvas, widget);
}

class Ordering {
  constructor(canvas, widget, picture) {
    Object.assign(this, { canvas, widget, picture });
    this.help = `Click each ${widget.input.noun} in turn to add it to your answer.`;
    this.tools = [button("Undo", () => widget.takeBack())];
    canvas.onClick(
      (name) => optionOf(widget.input.item, name),
      (name) => widget.append(name),
    );
  }

  paint(names = []) {
    const numbers = new Map(names.map((name) => [name, []]));
    names.forEach((name, index) => numbers.get(name).push(index + 1));
    for (const node of this.canvas.nodes) {
      const own = numbers.get(targetName(node));
      node.classList.toggle("chosen", Boolean(own));
      if (own) this.canvas.badge(node, own.join(","), badgePlace(node, this.picture));
    }
  }
}

/** Ticks them all, unless all are ticked already. Then it unticks them. */
function toggle(widget, names) {
  const ticked = new Set(widget.get());
  const areAllTicked = names.every((name) => ticked.has(name));
  for (const name of names) {
    if (areAllTicked) ticked.delete(name);
    else ticked.add(name);
  }
  widget.set(ticked.size ? [...ticked] : undefined);
  reportChange(widget.element);
}

class Ticking {
  help = "Click a name in the figure to tick it, and again to untick it.";
  tools = [];

  constructor(canvas, widget, picture) {
    Object.assign(this, { canvas, picture });
    canvas.onClick(
      (name) => optionOf(widget.input, name),
      (name) => toggle(widget, [name]),
    );
  }

  paint(names = []) {
    for (const node of this.canvas.nodes) {
      const isTicked = names.includes(targetName(node));
      node.classList.toggle("chosen", isTicked);
      if (isTicked) this.canvas.badge(node, "✓", badgePlace(node, this.picture));
    }
  }
}

function isBelow(address, ancestor) {
  return address.startsWith(`${ancestor}.`);
}

/** Where only leaves can be ticked, a click on a branch stands for all the leaves below it. */
class Pruning {
  help = "Click a branch or a node to prune it, and again to bring it back.";
  tools = [];

  constructor(canvas, widget) {
    this.canvas = canvas;
    const offered = widget.input.options.map(({ value }) => value);
    const meant = (address) =>
      offered.includes(address) ? [address] : offered.filter((each) => isBelow(each, address));
    canvas.onClick(
      (address) => meant(address).length,
      (address) => toggle(widget, meant(address)),
    );
  }

  paint(addresses = []) {
    for (const target of this.canvas.targets) {
      const address = targetName(target);
      const isCut = addresses.includes(address);
      const isArc = "arc" in target.dataset;
      const isUnderCut = addresses.some((each) => isBelow(address, each));
      target.classList.toggle("faded", isUnderCut || (isCut && !isArc));
      if (isCut && isArc) this.canvas.cut(target);
    }
  }
}

/** Each node has a second widget for its slot, laid over the drawing. */
class NodeBoxes {
  help = "Type each value into its node.";
  tools = [];
  boxes = [];

  constructor(canvas, widget) {
    this.canvas = canvas;
    const faults = make("div", { class: "faults" });
    canvas.figure.append(faults);
    for (const node of canvas.nodes) {
      const slot = widget.slots.get(targetName(node));
      if (!slot) continue;
      const box = widgetFor(slot.input, { ...slot.widget.setting, faults });
      box.element.addEventListener("input", () => {
        slot.widget.set(box.get());
        reportChange(slot.widget.element);
      });
      layOver(node, box.element);
      this.boxes.push({ box, original: slot.widget });
    }
  }

  paint() {
    for (const { box, original } of this.boxes) {
      if (box.get() !== original.get()) box.set(original.get());
    }
  }
}

/** In shares of the drawing's size, so that it stays in place when that shrinks. */
function layOver(target, element) {
  const svg = target.ownerSVGElement;
  if (!svg.parentElement.matches(".overlaid")) {
    const frame = make("div", { class: "overlaid" });
    svg.replaceWith(frame);
    frame.append(svg);
  }
  const [view, face] = [svg.viewBox.baseVal, target.getBBox()];
  const lastLine = face.y + face.height - (labelPlace(target) ? LAST_LINE_RISE : face.height / 2);
  const holder = make("div", { class: "node-box" }, element);
  holder.style.left = `${(100 * (face.x + face.width / 2 - view.x)) / view.width}%`;
  holder.style.top = `${(100 * (lastLine - view.y)) / view.height}%`;
  holder.style.width = `${(100 * (face.width - 2 * NODE_MARGIN)) / view.width}%`;
  svg.parentElement.append(holder);
}

class Coloring {
  help = "Pick a color, then click the regions that have it. A second click clears a region.";

  constructor(canvas, widget) {
    Object.assign(this, { canvas, widget });
    const options = [...widget.slots.values()].flatMap((slot) => slot.input.options);
    this.labels = new Map(options.map(({ value, label }) => [value, label]));
    this.colors = new Map(
      [...this.labels.keys()].map((name, index) => [name, cssColor(name, index)]),
    );
    [this.picked] = this.labels.keys();
    this.refusal = make("span", { class: "fault", role: "status" });
    this.tools = [this.palette(), this.refusal];
    canvas.onClick(
      (name) => widget.slots.has(name),
      (name) => this.color(widget.slots.get(name)),
    );
  }

  palette() {
    const palette = make("div", {
      class: "options",
      role: "radiogroup",
      "aria-label": "Color to paint with",
    });
    const name = newId();
    for (const [value, label] of this.labels) {
      const tick = new Tick(label, [], {
        type: "radio",
        name,
        value,
        checked: value === this.picked,
      });
      const swatch = make("span", { class: "swatch" });
      swatch.style.background = this.colors.get(value);
      tick.control.after(swatch);
      tick.control.addEventListener("input", (event) => {
        this.picked = value;
        event.stopPropagation();
      });
      palette.append(tick.element);
    }
    return palette;
  }

  color({ input, label, widget }) {
    if (!optionOf(input, this.picked)) {
      this.refusal.textContent = `${plainText(label)} cannot be ${plainText(this.labels.get(this.picked))}.`;
      return;
    }
    this.refusal.textContent = "";
    widget.set(widget.get() === this.picked ? undefined : this.picked);
    reportChange(widget.element);
  }

  paint(filling = {}) {
    const values = new Map(Object.entries(filling));
    for (const region of this.canvas.nodes) {
      const value = values.get(targetName(region));
      region.classList.toggle("colored", value !== undefined);
      region.style.fill = this.colors.get(value) ?? "";
      if (value !== undefined) this.canvas.caption(region, plainText(this.labels.get(value)));
    }
  }
}

function cssColor(name, index) {
  const isColor = !NOT_COLORS.test(name) && CSS.supports("color", name);
  return isColor ? name : `hsl(${210 + index * GOLDEN_ANGLE} 75% 50%)`;
}
