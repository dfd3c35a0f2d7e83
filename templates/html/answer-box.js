// One answer's place on the page, with its widget and any figure.

import { figureInput } from "./clicking.js";
import { focusWithin, idsOf, make } from "./elements.js";
import { keyOf } from "./saved-file.js";
import { Misfit } from "./widget.js";
import { linkedInput, widgetFor } from "./widgets.js";

const MOST_UNFOLDED = 6; // ticks or rows under a figure

export class AnswerBox {
  constructor(element) {
    const { section, part, ask, picture, inputs } = JSON.parse(element.dataset.box);
    const title = element.querySelector(".answer-title");
    this.element = element;
    this.key = keyOf(section, part, ask);
    this.name = title.textContent;
    this.isDrawn = element.matches(".may-be-drawn");
    this.fold = element.querySelector(".drawn-fold");
    const instructions = [...element.querySelectorAll(".instructions")];
    this.widget = widgetFor(linkedInput(inputs), { labels: [title], instructions, isLone: true });
    element.setAttribute("aria-labelledby", idsOf([title]));
    element.querySelector(".controls").append(this.widget.element);
    const figure = element.querySelector(".figure");
    if (figure) this.useFigure(figure, picture);
    element.addEventListener("input", () => this.paint());
  }

  get() {
    return this.widget.get();
  }

  /** Says whether the box can hold the filling. If not, it is left empty. */
  set(filling) {
    try {
      this.widget.set(filling);
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
      this.set(undefined);
      return false;
    }
    if (this.fold && filling !== undefined) this.fold.open = true;
    this.paint();
    return true;
  }

  visit() {
    if (this.fold) this.fold.open = true;
    this.element.scrollIntoView({ block: "center" });
    const faulty = this.element.querySelector("[aria-invalid=true]");
    if (faulty) faulty.focus();
    else focusWithin(this.element);
  }

  useFigure(figure, picture) {
    const widget = this.widget.inner ?? this.widget;
    this.figure = figureInput(figure, picture, widget);
    if (!this.figure) return;
    const help = make("span", { class: "instructions" }, this.figure.help);
    figure.before(make("div", { class: "figure-tools" }, help, ...this.figure.tools));
    if ((widget.input.options ?? widget.input.rows ?? []).length > MOST_UNFOLDED) foldAway(widget);
  }

  paint() {
    if (!this.figure) return;
    this.figure.canvas.wipe();
    this.figure.paint(this.get() ?? undefined);
  }
}

/** A tick for "none" stays in view, since no click on the figure can say that. */
function foldAway(widget) {
  const fold = make("details", {}, make("summary", {}, "The same answer as a list"));
  if (widget.none) {
    const none = widget.none.element;
    none.remove();
    if (widget.input.none) widget.element.after(none);
  }
  widget.element.replaceWith(fold);
  fold.append(widget.element);
}
