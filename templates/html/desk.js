// The desk: saving the answers, opening them again, and telling the student how they are kept.

import { ask, paragraph, shortcomings } from "./dialogs.js";
import { button, counted, make } from "./elements.js";
import { Paper } from "./paper.js";
import {
  BadFile,
  fileName,
  fileText,
  ID,
  isAnswerKey,
  NAME,
  parseFile,
  placeOf,
} from "./saved-file.js";
import { fingerprintOf, Store } from "./store.js";
import { idKey, nameKey } from "./students.js";

const LARGEST_FILE = 5_000_000; // bytes
const OFFER_SETTLED = "offer settled"; // the key of a note
const NOT_KEPT =
  "This browser is not keeping your work: its storage is turned off or full. " +
  "Save your answers before you close or reload the page.";

export class Desk {
  /** `student` has any `name` or `id` that the class page was told. */
  constructor(main, student = {}) {
    this.element = main.querySelector(".desk");
    this.sheet = { ...JSON.parse(this.element.dataset.sheet), ...student };
    const fingerprint = fingerprintOf(main.textContent);
    this.addEnd(main);
    this.fixIdentity();
    const { title, course, variant, code, id, name } = this.sheet;
    // A code tells a variant from all others, even after its title is mended.
    const owner = [code || [title, course], variant, id ? idKey(id) : nameKey(name)];
    this.store = new Store(owner, fingerprint, () => this.warnNotKept());
    this.notes = this.store.forNotes();
    this.paper = new Paper(main, this.store, () => this.changed());
    this.store.watch((key, value) => this.changedElsewhere(key, value));
    this.listen();
    this.showStrays();
    if (!this.notes.read().has(OFFER_SETTLED)) this.offerOtherVersions();
  }

  part(name) {
    return this.element.querySelector(`.${name}`);
  }

  addEnd(main) {
    const copies = ["handing-in", "desk-status"].map((name) => this.part(name).cloneNode(true));
    copies.forEach((copy) => copy.removeAttribute("role"));
    const buttons = make("div", { class: "desk-buttons" }, this.part("save").cloneNode(true));
    main.append(make("div", { class: "desk" }, buttons, ...copies));
  }

  fixIdentity() {
    for (const key of [NAME, ID].filter((each) => this.sheet[each])) {
      Object.assign(this.element.querySelector(`#student-${key}`), {
        value: this.sheet[key],
        readOnly: true,
      });
    }
  }

  listen() {
    for (const saver of document.querySelectorAll(".desk .save")) {
      saver.addEventListener("click", () => this.save());
    }
    const chooser = this.part("chooser");
    this.part("open").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      await this.open(chooser.files[0]);
      chooser.value = "";
    });
    this.part("clear").addEventListener("click", () => this.clear());
    addEventListener("beforeunload", (event) => {
      if (this.isNotKept && this.isUnsaved) event.preventDefault();
    });
  }

  say(words) {
    for (const line of document.querySelectorAll(".desk-status")) line.textContent = words;
  }

  warnNotKept() {
    if (!this.isNotKept) this.part("not-kept").textContent = NOT_KEPT;
    this.isNotKept = true;
  }

  changed() {
    if (this.hasSaved && !this.isUnsaved)
      this.say("Your answers have changed since you saved them.");
    this.isUnsaved = true;
    this.showStrays();
  }

  changedElsewhere(key, value) {
    this.paper.show(key, value);
    this.changed();
    this.say("This sheet is open in another tab too. What you change in one shows in both.");
  }

  showStrays() {
    const items = [...this.paper.strays].map(([key, filling]) => {
      const { part, ask: asked } = placeOf(key);
      const name = this.paper.boxes.get(key)?.name ?? `Part ${part} ${asked}`.trim();
      return make("li", {}, `${name}: `, make("code", {}, JSON.stringify(filling)));
    });
    this.part("strays").hidden = !items.length;
    this.part("strays ul").replaceChildren(...items);
  }

  offerOtherVersions() {
    const offers = this.store.otherVersions().map(({ work, changed }) => {
      const answers = counted([...work.keys()].filter(isAnswerKey).length, "answer");
      const time = new Date(changed).toLocaleString([], {
        dateStyle: "medium",
        timeStyle: "short",
      });
      return button(`Bring in ${answers} from ${time}`, () =>
        this.take(new Map([...this.paper.work(), ...work]), "the earlier work"),
      );
    });
    this.part("offer").hidden = !offers.length;
    const refusal = button("No, thanks", () => this.settleOffer());
    this.part("offer .desk-buttons").append(...offers, refusal);
  }

  settleOffer() {
    if (!this.part("offer").hidden) this.notes.write(OFFER_SETTLED, true);
    this.part("offer").hidden = true;
  }

  async save() {
    const said = shortcomings(this.paper);
    if (said.length && !(await ask("Before you save", said, "Save anyway"))) return;
    const work = this.paper.work();
    const name = fileName(this.sheet, work);
    const file = new Blob([fileText(this.sheet, work)], { type: "application/json" });
    make("a", { href: URL.createObjectURL(file), download: name }).click();
    this.hasSaved = true;
    this.isUnsaved = false;
    this.say(`Look for ${name} among your downloads. You still have to hand it in.`);
  }

  async open(file) {
    if (!file) return;
    let saved;
    try {
      if (file.size > LARGEST_FILE) throw new BadFile("It is past the limit of 5 MB.");
      saved = parseFile(await file.text());
      this.refuseAnothers(saved);
    } catch (error) {
      const reason = error instanceof BadFile ? error.message : "It could not be read.";
      await ask(`${file.name} was not opened`, [paragraph(reason)]);
      return;
    }
    if (saved.title !== this.sheet.title.trim()) {
      const doubt = `This file was saved from “${saved.title}”, and this sheet is “${this.sheet.title}”.`;
      if (!(await ask("Is it the right file?", [paragraph(doubt)], "Use it"))) return;
    }
    await this.take(saved.work, file.name);
  }

  refuseAnothers({ variant, code, work }) {
    const { sheet } = this;
    const described = (number) => (number ? `variant ${number}` : "a sheet with no variant");
    if (variant !== String(sheet.variant ?? "")) {
      throw new BadFile(
        `It is for ${described(variant)}, and this is ${described(sheet.variant)}.`,
      );
    }
    if (code !== sheet.code) {
      throw new BadFile(
        `Its code is ${code || "missing"}, and this sheet’s is ${sheet.code || "missing"}.`,
      );
    }
    const [key, plain] = sheet.id ? [ID, idKey] : [NAME, nameKey];
    if (sheet[key] && work.has(key) && plain(work.get(key)) !== plain(sheet[key])) {
      throw new BadFile(`It belongs to ${work.get(key)}, and this page is for ${sheet[key]}.`);
    }
  }

  async take(work, source) {
    if (this.paper.wouldLose(work)) {
      const warning = paragraph(
        `Some answers now on this page will give way to those of ${source}.`,
      );
      if (!(await ask("Replace your answers?", [warning], "Replace them"))) return;
    }
    this.paper.replace(work);
    this.settleOffer();
    const placed = this.paper.answerBoxes.filter((box) => !box.widget.isEmpty).length;
    const { size } = this.paper.strays;
    const rest = size ? ` ${counted(size, "other")} could not be placed.` : "";
    this.say(`Brought in ${counted(placed, "answer")} from ${source}.${rest}`);
  }

  async clear() {
    const warning = paragraph(
      "This erases every answer on this page. Files that you saved are kept.",
    );
    if (!(await ask("Clear your answers?", [warning], "Clear them"))) return;
    this.paper.replace(
      new Map([
        [NAME, undefined],
        [ID, undefined],
      ]),
    );
    this.store.erase();
    this.notes.erase();
    this.part("offer").hidden = true;
    this.say("Your answers are cleared.");
  }
}
