// What every tool shares: the marks drawn over the map, and the handles that can be dragged.

import { byId, fill, svg } from "./dom.js";
import { gesture, store } from "./store.js";

const HANDLE_RADIUS = 8; // points
const LABELLED = ["beacon", "objective"]; // the players' map does not show these

export const marks = svg("g", { class: "marks" });
export const handles = svg("g", { class: "handles" });
export const surface = () => store.state?.preview?.surface;
export const distance = ([x, y], [toX, toY]) => Math.hypot(x - toX, y - toY);

/** Go back to the plain tool. */
export const finish = () => byId("table").dispatchEvent(new Event("finished"));

export function isOnMap([x, y]) {
  const [left, top, right, bottom] = surface().frame;
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function centreOf(space) {
  const { frame: [left, top], step, centres } = surface();
  return [left + centres[space][0] * step, top + centres[space][1] * step];
}

function nearest(points, point) {
  const gaps = points.map((other) => distance(other, point));
  return gaps.indexOf(Math.min(...gaps));
}

export function spaceAt([x, y]) {
  const { frame: [left, top], step, centres } = surface();
  return nearest(centres, [(x - left) / step, (y - top) / step]);
}

export function pin([x, y], label = "", kind = "") {
  const words = label && svg("text", { y: -HANDLE_RADIUS - 4 }, label);
  const ring = svg("circle", { r: HANDLE_RADIUS });
  return svg("g", { class: `pin ${kind}`, transform: `translate(${x} ${y})` }, ring, words);
}

let held = null;

export const dragging = {
  name: "Move",
  hint: "Drag anything with a ring round it. Ctrl and the wheel zoom.",
  draw() {
    const pins = surface().handles.map(({ tool, label, x, y }) => pin([x, y], LABELLED.includes(tool) && label, tool));
    fill(handles, pins);
  },
  press(point) {
    const topFirst = surface().handles.toReversed();
    const reach = Math.max(HANDLE_RADIUS * 1.5, surface().step);
    const handle = topFirst[nearest(topFirst.map(({ x, y }) => [x, y]), point)];
    if (!handle || distance([handle.x, handle.y], point) > reach) return false;
    held = { ...handle, from: point };
    this.drag(point);
  },
  drag(point) {
    fill(marks, pin(surface().centres ? centreOf(spaceAt(point)) : point, held.label, "sent"));
  },
  release(point) {
    if (distance(held.from, point) < 2 || !isOnMap(point)) return fill(marks);
    const spaces = surface().centres ? [spaceAt(point)] : [];
    gesture({ tool: held.tool, index: held.number, points: [point], spaces });
  },
};
