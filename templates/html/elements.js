// Making elements, and naming them for a screen reader.

let lastId = 0;

/** A child that is a string stays text. An attribute that is true has no value. */
export function make(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function makeSvg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children);
  return element;
}

/** Only for the markup that the page came with, in which the sheet's text is already escaped. */
export function fromMarkup(markup, attributes = {}) {
  const element = make("span", attributes);
  element.innerHTML = markup;
  return element;
}

export function plainText(markup) {
  return /[<&]/.test(markup) ? fromMarkup(markup).textContent : markup;
}

export function button(words, onClick, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, words);
  element.addEventListener("click", onClick);
  return element;
}

/** A button that is read out as its `verb`, and then the `labels` of what it acts on. */
export function tool(sign, verb, labels, onClick) {
  const element = button(sign, onClick, { class: "tool", title: verb });
  const name = make("span", { hidden: true }, verb);
  element.append(name);
  element.setAttribute("aria-labelledby", idsOf([name, ...labels]));
  return element;
}

export function newId() {
  lastId += 1;
  return `control-${lastId}`;
}

/** For an ARIA attribute. An element that has no id gets one. */
export function idsOf(elements) {
  return elements.map((element) => (element.id ||= newId())).join(" ");
}

export function focusWithin(element) {
  const controls = element.querySelectorAll("input, select, textarea, .arrow, summary");
  [...controls].find((control) => control.getClientRects().length)?.focus();
}

/** Tells all that holds the element that the student has changed it, as typing would. */
export function reportChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Has a screen reader say it. */
export function announce(words) {
  document.querySelector(".announcer").textContent = words;
}

export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
