// Asking the student before something is done.

import { button, idsOf, make } from "./elements.js";
import { ID, NAME } from "./saved-file.js";

/** Gives a promise of whether the student agreed. Without `agreeing`, it only tells. */
export function ask(title, content, agreeing = "") {
  const heading = make("h2", { tabindex: -1, autofocus: true }, title);
  const dialog = make("dialog", { "aria-labelledby": idsOf([heading]) }, heading, ...content);
  const buttons = make("div", { class: "desk-buttons" });
  if (agreeing)
    buttons.append(button(agreeing, () => dialog.close("agreed"), { class: "primary" }));
  buttons.append(button(agreeing ? "Go back" : "Close", () => dialog.close()));
  dialog.append(buttons);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "agreed");
    });
  });
}

export function paragraph(...content) {
  return make("p", {}, ...content);
}

/** Paragraphs on what is not ready to hand in, with a link to each box. None if all is ready. */
export function shortcomings(paper) {
  const boxes = paper.answerBoxes;
  const empty = boxes.filter((box) => box.widget.isEmpty);
  const groups = [
    ["Not in the right form", boxes.filter((box) => box.widget.isMalformed)],
    ["Partly filled", boxes.filter((box) => box.widget.isPartlyFilled)],
    ["Still empty", empty.filter((box) => !box.isDrawn)],
    ["Empty, so to be drawn on paper", empty.filter((box) => box.isDrawn)],
  ];
  const said = [];
  const work = paper.work();
  if (!work.has(NAME) && !work.has(ID)) {
    const { element } = paper.boxes.get(NAME);
    const nameLink = link("name and id", element, () => element.focus());
    said.push(paragraph("Your ", nameLink, " are missing, so the file will not say whose it is."));
  }
  for (const [title, found] of groups.filter(([, each]) => each.length)) {
    const items = found.map((box) =>
      make(
        "li",
        {},
        link(box.name, box.element, () => box.visit()),
      ),
    );
    said.push(make("h3", {}, title), make("ul", { class: "box-links" }, ...items));
  }
  return said;
}

function link(words, target, visit) {
  const element = make("a", { href: `#${idsOf([target])}` }, words);
  element.addEventListener("click", (event) => {
    event.preventDefault();
    element.closest("dialog").close();
    visit();
  });
  return element;
}
