// Which widget each input has.

import { BranchingWidget } from "./branching.js";
import { menuWidget, optionOf, TicksWidget } from "./choosing.js";
import { make, plainText } from "./elements.js";
import { GrowingWidget } from "./growing.js";
import { CellsWidget, FieldsWidget, OrNothingWidget } from "./slots.js";
import { TypingWidget } from "./typing.js";
import { isRecord, Widget } from "./widget.js";

export function widgetFor(input, setting) {
  if (input.kind === "Fields") return new FieldsWidget(input, setting);
  if (input.kind === "Cells") return new CellsWidget(input, setting);
  if (setting.isGiven) return new GivenWidget(input, setting);
  if (input.kind === "Menu") return menuWidget(input, setting);
  if (input.kind === "Ticks") return new TicksWidget(input, setting);
  if (input.kind === "Growing") return new GrowingWidget(input, setting);
  if (input.kind === "OrNothing") return new OrNothingWidget(input, setting);
  if (input.kind === "Branching") return new BranchingWidget(input, setting);
  return new TypingWidget(input, setting);
}

/** The page lists each different input of an answer once, and refers to it by its position. */
export function linkedInput(inputs) {
  const link = (slot) => isRecord(slot) && (slot.input = inputs[slot.input]);
  for (const input of inputs) {
    if (input.kind === "Fields") input.slots.forEach(link);
    if (input.kind === "Cells") input.rows.flat().forEach(link);
    if (input.kind === "OrNothing") link(input);
    if (input.kind === "Growing") input.item = inputs[input.item];
    if (input.kind === "Branching") input.node = inputs[input.node];
  }
  return inputs.at(-1);
}

/** Shows what the question tells, which need not be among the options. */
class GivenWidget extends Widget {
  element = make("span", { class: "told" });

  set(filling = "") {
    this.element.textContent = inWords(this.input, filling);
  }
}

function inWords(input, filling) {
  if (filling === null || (Array.isArray(filling) && !filling.length)) {
    return plainText(input.none ?? "");
  }
  if (Array.isArray(filling))
    return filling.map((each) => inWords(input.item ?? input, each)).join(", ");
  if (isRecord(filling)) {
    const inputs = new Map(input.slots?.map((slot) => [slot.key, slot.input]));
    const values = Object.entries(filling).map(([key, each]) =>
      inWords(inputs.get(key) ?? {}, each),
    );
    return `(${values.join(", ")})`;
  }
  const option = input.options && optionOf(input, filling);
  return option ? plainText(option.label) : filling;
}
