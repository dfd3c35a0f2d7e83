// Enters a filling through a box's own controls, firing the events that a student's use would.
// It reads only the box's data and elements, and none of the page's script.

window.enter = (box, filling) => {
  const { inputs } = JSON.parse(box.dataset.box);
  const all = (element, selector) => [...element.querySelectorAll(`:scope > ${selector}`)];
  const fire = (control) => {
    for (const kind of ["input", "change"])
      control.dispatchEvent(new Event(kind, { bubbles: true }));
  };
  const withValue = (element, value) =>
    [...element.querySelectorAll("input")].find((each) => each.getAttribute("value") === value);
  const tickNone = (element) => all(element, ".none")[0].click();

  function type(input, element, text) {
    const control = element.querySelector("input, textarea");
    control.value = text;
    fire(control);
  }

  function choose(input, element, value) {
    if (element.matches("select")) {
      element.dispatchEvent(new Event("pointerdown"));
      element.value = value;
      fire(element);
    } else if (element.matches(".arrow")) {
      const { label } = input.options.find((option) => option.value === value);
      for (let turn = 0; turn < 4 && element.firstChild.textContent !== label; turn += 1)
        element.click();
    } else {
      withValue(element, value).click();
    }
  }

  function tick(input, element, values) {
    if (!values.length)
      tickNone(element.querySelector(".none") ? element : element.parentElement.parentElement);
    for (const value of values) withValue(element, value).click();
  }

  function fillSlots(slots, elements, record) {
    slots.forEach((slot, index) => {
      if (Object.hasOwn(record, slot.key)) fill(slot.input, elements[index], record[slot.key]);
    });
  }

  function fillFields(input, element, record) {
    fillSlots(input.slots, all(element, ".field > :last-child"), record);
  }

  function fillCells(input, element, record) {
    const slots = input.rows.flat().filter((cell) => cell?.key !== undefined);
    fillSlots(slots, all(element, "div > table > tbody > tr > td > [hidden] + *"), record);
  }

  function grow(input, element, items) {
    if (!items.length) tickNone(element);
    const rows = () => all(element, ".items > .item:not(.given-item)");
    items.forEach((item, index) => {
      // A list does not grow past an empty item, so a gap is inserted afterwards.
      const at = Math.min(index, rows().length - 1);
      const row = rows()[at];
      fill(input.item, row.lastElementChild, item);
      const inserter = row.querySelector(":scope > .item-head [title='Insert before']");
      if (at < index && rows().at(-1) !== row) {
        for (let gap = at; gap < index; gap += 1) inserter.click();
      }
    });
  }

  function fillOrNothing(input, element, inner) {
    if (inner === null) tickNone(element);
    else fill(input.input, element.firstChild.firstChild, inner);
  }

  function branch(slots, node, record, isRoot) {
    const [fields] = all(node, ".fields");
    fillFields({ slots: slots.slice(isRoot ? 1 : 0) }, fields, record);
    for (const child of record.children ?? []) {
      fields.querySelector("[title='Add child to']").click();
      branch(slots, all(node, "ul > li").at(-1), child, false);
    }
  }

  function fillTree(input, element, root) {
    if (!Object.keys(root).length) tickNone(element);
    branch(inputs[input.node].slots, element.querySelector("li"), root, true);
  }

  function fill(position, element, value) {
    const input = inputs[position];
    const ways = {
      NumberBox: type,
      TextBox: type,
      Menu: choose,
      Ticks: tick,
      Fields: fillFields,
      Cells: fillCells,
      Growing: grow,
      OrNothing: fillOrNothing,
      Branching: fillTree,
    };
    ways[input.kind](input, element.matches("details") ? element.lastChild : element, value);
  }

  for (const summary of box.querySelectorAll("details:not([open]) > summary")) summary.click();
  fill(inputs.length - 1, box.querySelector(".controls").firstChild, filling);
};
