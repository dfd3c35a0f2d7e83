// The widget of a Branching: a tree as an indented outline.

import { ask } from "./dialogs.js";
import { announce, focusWithin, fromMarkup, make, reportChange, tool } from "./elements.js";
import { FieldsWidget, scrolling } from "./slots.js";
import { isRecord, mustFit, NoneTick, Widget } from "./widget.js";

const DEEPEST = 300; // levels of a tree that is opened from a file

export class BranchingWidget extends Widget {
  constructor(input, setting) {
    super(input, setting);
    this.root = new OutlineNode(this, null);
    const outline = make("ul", { class: "branching", ...this.naming }, this.root.element);
    this.onlyRoot = new NoneTick("the root has no children", setting.labels, outline);
    this.element = make("div", { class: "or-nothing" }, scrolling(outline, this));
    // A root that needs no number has nothing else by which to tell it from no answer.
    if (!this.root.fields.hasGap) this.element.append(this.onlyRoot.element);
  }

  get parts() {
    return this.onlyRoot.isTicked ? [] : this.root.subtree().map((node) => node.fields);
  }

  get() {
    if (this.onlyRoot.isTicked) return {};
    const filling = this.root.get();
    return Object.keys(filling).length ? filling : undefined;
  }

  set(filling) {
    this.root.set(filling === undefined ? {} : filling, 0);
    this.root.rename("");
    const isBare = filling !== undefined && !Object.keys(filling).length;
    mustFit(!isBare || !this.root.fields.hasGap);
    this.onlyRoot.set(isBare);
  }

  get isPartlyFilled() {
    return !this.isEmpty && this.parts.some((fields) => fields.hasGap);
  }
}

class OutlineNode {
  address = "";
  children = [];

  constructor(tree, parent) {
    this.tree = tree;
    this.parent = parent;
    this.label = make("span", { hidden: true }, "the root");
    const setting = tree.within(this.label);
    const slots = tree.input.node.slots.slice(parent ? 0 : 1);
    this.fields = new FieldsWidget({ slots }, setting);
    const tools = make("span", { class: "tools" });
    tools.append(tool("Add child", "Add child to", setting.labels, () => this.grow()));
    if (parent) {
      tools.append(tool("+", "Insert before", setting.labels, () => parent.grow(this)));
      tools.append(tool("×", "Remove", setting.labels, () => this.remove()));
    } else {
      this.fields.element.prepend(fromMarkup(tree.input.root, { class: "root-name" }));
    }
    this.fields.element.append(tools);
    this.list = make("ul");
    this.element = make("li", {}, this.label, this.fields.element, this.list);
  }

  subtree() {
    return [this, ...this.children.flatMap((child) => child.subtree())];
  }

  get() {
    const own = this.fields.get() ?? {};
    const children = this.children.map((child) => child.get());
    return children.length ? { ...own, children } : own;
  }

  set(filling, depth) {
    mustFit(isRecord(filling) && depth <= DEEPEST);
    const { children = [], ...own } = filling;
    mustFit(Array.isArray(children));
    this.fields.set(own);
    this.children = [];
    this.list.replaceChildren();
    for (const child of children) this.insert().set(child, depth + 1);
  }

  /** A new child, before the `next` one or else at the end. */
  insert(next) {
    const child = new OutlineNode(this.tree, this);
    this.children.splice(next ? this.children.indexOf(next) : this.children.length, 0, child);
    this.list.insertBefore(child.element, next?.element ?? null);
    return child;
  }

  grow(next) {
    const child = this.insert(next);
    this.rename(this.address);
    focusWithin(child.element);
    reportChange(this.element);
  }

  async remove() {
    const { parent } = this;
    const question = "Remove this node and all the nodes below it?";
    if (this.children.length && !(await ask(question, [], "Remove them"))) return;
    announce(`Removed ${this.label.textContent}`);
    parent.children.splice(parent.children.indexOf(this), 1);
    this.element.remove();
    parent.rename(parent.address);
    parent.fields.element.querySelector(".tool").focus();
    reportChange(parent.element);
  }

  /** A screen reader knows a node by its address, such as 2.1. The root's is empty. */
  rename(address) {
    this.address = address;
    if (address) this.label.textContent = `node ${address}`;
    const stem = address && `${address}.`;
    this.children.forEach((child, index) => child.rename(`${stem}${index + 1}`));
  }
}
