// A figure's targets, and the marks that are drawn over it. Lengths are in the drawing's points.

import { makeSvg } from "./elements.js";

const BADGE_HEIGHT = 7.5;
const BADGE_LETTER = 3.5;
const CUT_REACH = 5.5;
const CUT_GAP = 1.4;
const DROP_BELOW_LABEL = 6.3;

export class Canvas {
  marks = [];

  constructor(figure) {
    this.figure = figure;
    this.targets = [...figure.querySelectorAll(".target")];
    this.nodes = this.targets.filter((target) => "node" in target.dataset);
    this.arcs = this.targets.filter((target) => "arc" in target.dataset);
  }

  /** Only the targets whose names are `isLive` take a click. */
  onClick(isLive, act) {
    for (const target of this.targets.filter((each) => isLive(targetName(each)))) {
      target.classList.add("live");
      target.addEventListener("click", () => act(targetName(target)));
    }
  }

  wipe() {
    for (const mark of this.marks.splice(0)) mark.remove();
  }

  draw(target, kind, ...shapes) {
    const mark = makeSvg("g", { class: `mark ${kind}` }, ...shapes);
    target.ownerSVGElement.append(mark);
    this.marks.push(mark);
  }

  badge(target, words, { x, y }) {
    const width = Math.max(BADGE_HEIGHT, BADGE_LETTER * words.length + 2);
    const corner = { x: x - width / 2, y: y - BADGE_HEIGHT / 2 };
    const pill = makeSvg("rect", { ...corner, width, height: BADGE_HEIGHT, rx: BADGE_HEIGHT / 2 });
    this.draw(target, "badge", pill, makeSvg("text", { x, y }, words));
  }

  caption(target, words) {
    this.draw(target, "caption", makeSvg("text", underLabel(target), words));
  }

  /** Two strokes across an arc, nearer its lower end, where the arcs of a fan are furthest apart. */
  cut(arc) {
    const along = 0.62 * arc.getTotalLength();
    const [at, next] = [along, along + 1].map((length) => arc.getPointAtLength(length));
    const degrees = (Math.atan2(next.y - at.y, next.x - at.x) * 180) / Math.PI;
    const strokes = [-CUT_GAP, CUT_GAP].map((x) => `M${x} ${-CUT_REACH}V${CUT_REACH}`);
    const transform = `translate(${at.x} ${at.y}) rotate(${degrees})`;
    this.draw(arc, "cut", makeSvg("path", { d: strokes.join(""), transform }));
  }
}

export function targetName(target) {
  return target.dataset.node ?? target.dataset.arc;
}

/** Where a badge covers neither the name of a target nor its neighbours. */
export function badgePlace(target, picture) {
  if (picture === "RegionMap") return underLabel(target);
  const { x, y, width } = target.getBBox();
  if (picture === "Boards") return { x: x + width - BADGE_HEIGHT / 2, y: y + BADGE_HEIGHT / 2 - 1 };
  return { x: x + width / 2, y: y - 0.5 };
}

/** The middle of a bent region may lie outside it, but its name does not. */
function underLabel(target) {
  const label = labelPlace(target);
  if (label) return { x: label.x, y: label.y + DROP_BELOW_LABEL };
  const { x, y, width, height } = target.getBBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where the drawing's first text inside a target stands, or null if it has none. */
export function labelPlace(target) {
  const svg = target.ownerSVGElement;
  for (const label of svg.querySelectorAll("g:not(.mark) > text")) {
    const point = svg.createSVGPoint();
    [point.x, point.y] = ["x", "y"].map((axis) => Number(label.getAttribute(axis)));
    if (label.textContent.trim() && target.isPointInFill(point)) return point;
  }
  return null;
}
