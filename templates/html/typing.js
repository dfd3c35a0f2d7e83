// The widget of a NumberBox or a TextBox.

import { announce, idsOf, make } from "./elements.js";
import { faultIn } from "./faults.js";
import { mustFit, Widget } from "./widget.js";

// A fault moves what is below it. This wait lets the click that left the box land first.
const MILLISECONDS_AFTER_LEAVING = 250;
const VERBATIM = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

export class TypingWidget extends Widget {
  constructor(input, setting) {
    super(input, setting);
    const isProse = input.has_lines && !input.form;
    this.fault = make("span", { class: "fault" });
    this.control = make(input.has_lines ? "textarea" : "input", {
      ...(input.has_lines ? { rows: isProse ? 5 : 3 } : { type: "text" }),
      ...(isProse ? { dir: "auto" } : VERBATIM),
      ...this.naming,
      "aria-describedby": idsOf([this.fault, ...setting.instructions]),
      autocomplete: "off",
    });
    this.element = make("span", { class: `typing ${sizeOf(input, setting)}` }, this.control);
    (setting.faults ?? this.element).append(this.fault);
    this.control.addEventListener("input", () => this.check());
    this.control.addEventListener("blur", () => {
      setTimeout(() => this.check(), MILLISECONDS_AFTER_LEAVING);
    });
  }

  get() {
    const text = this.control.value;
    if (!text.trim()) return undefined;
    return this.input.has_lines ? text : text.trim();
  }

  set(filling = "") {
    mustFit(typeof filling === "string" && (this.input.has_lines || !/[\r\n]/.test(filling)));
    this.control.value = filling;
    this.show(faultIn(this.input, filling));
  }

  get isMalformed() {
    return faultIn(this.input, this.control.value) !== null;
  }

  check() {
    const fault = faultIn(this.input, this.control.value);
    const isStillTyping = fault?.mayMend && document.activeElement === this.control;
    const before = this.fault.textContent;
    this.show(isStillTyping ? null : fault);
    if (this.fault.textContent && this.fault.textContent !== before)
      announce(this.fault.textContent);
  }

  show(fault) {
    const place = this.setting.faults ? `${this.setting.labels.at(-1).textContent}: ` : "";
    this.fault.textContent = fault ? place + fault.message : "";
    this.control.setAttribute("aria-invalid", Boolean(fault));
  }
}

/** The class that sets its width, which depends on the kind of box alone. */
function sizeOf(input, setting) {
  if (input.kind === "NumberBox") return "for-number";
  if (input.has_lines || setting.isLone) return "for-line";
  return input.names.length || input.is_wide ? "for-formula" : "for-name";
}
