// The tools above the map, and the clear layer over it that takes the pointer and the keyboard.
//
// A tool has a name and a hint, and may have: options(), sheet(), enter(), leave() and draw(); and click(point), or
// else press(point), drag(point) and release(point). Points are on the page, as the server measures it.

import { battleTools } from "./battle_tools.js";
import { button, byId, fill, html, refill, svg } from "./dom.js";
import { huntTools } from "./hunt_tools.js";
import { dragging, handles, marks, surface } from "./marks.js";
import { onState, store } from "./store.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LONG_STEP = 5;
const KEYS = "By keyboard: arrows move, Shift goes faster, and Space presses or lets go.";
const table = byId("table");
const cursor = svg("circle", { class: "cursor" });
const layer = svg("svg", { id: "layer" }, marks, handles, cursor);
let chosen = "";
let drawnFor = "";
let pressed = null;
let cursorAt = null;

function available() {
  if (!surface()) return { tools: [], buttons: [] };
  return surface().centres ? battleTools() : huntTools();
}

function tool() {
  return available().tools.find(({ name }) => name === chosen) ?? dragging;
}

export const ownSheet = () => surface() && tool().sheet?.();

export function choose(name) {
  tool().leave?.();
  [chosen, pressed] = [name, null];
  fill(marks);
  tool().enter?.();
  drawTools();
  if (store.state) table.dispatchEvent(new Event("redraw"));
}

function drawTools() {
  const { tools, buttons } = available();
  const shape = [store.file, store.state?.preview?.section, tool().name, ...tools.map(({ name }) => name)].join();
  byId("tools").hidden = byId("options").hidden = !surface();
  if (shape === drawnFor) return; // so that typing in an option is not disturbed
  drawnFor = shape;
  const toolButton = ({ name }) => {
    return button(name, () => choose(name), { id: `tool-${name}`, "aria-pressed": String(name === tool().name) });
  };
  refill(byId("tools"), [dragging, ...tools].map(toolButton), html("span", { class: "gap" }), buttons);
  fill(byId("options"), surface() && tool().options?.(), html("span", { class: "hint" }, tool().hint));
}

/** Put the layer over the first sheet, if that is the map. */
export function laidOver(sheet, size) {
  if (!surface()) return layer.remove();
  layer.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  layer.classList.toggle("aiming", tool() !== dragging);
  if (layer.parentElement !== sheet) sheet.append(layer);
  table.setAttribute("aria-label", `The map. ${tool().hint} ${KEYS}`);
  fill(handles);
  if (!tool().sheet) dragging.draw();
  tool().draw?.();
}

/** A stroke stays on show until the page that includes it has arrived. */
export function pictureShown() {
  if (store.state?.isLatest) { for (const mark of marks.querySelectorAll(".sent")) mark.remove(); }
}

function press(point) {
  if (tool().click) return tool().click(point);
  if (tool().press(point) !== false) pressed = tool();
}

function release(point) {
  const held = pressed;
  pressed = null;
  held?.release(point);
}

function pointOf(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(layer.getScreenCTM().inverse());
  return [x, y];
}

function moveCursor([across, down], steps) {
  const { frame: [left, top, right, bottom], step } = tool().sheet?.() ?? surface();
  const [x, y] = cursorAt ?? [(left + right) / 2, (top + bottom) / 2];
  const within = (value, least, most) => Math.min(most, Math.max(least, value));
  cursorAt = [within(x + across * step * steps, left, right), within(y + down * step * steps, top, bottom)];
  for (const [name, value] of Object.entries({ cx: cursorAt[0], cy: cursorAt[1], r: step / 2 })) {
    cursor.setAttribute(name, value);
  }
  cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  pressed?.drag(cursorAt);
}

layer.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  press(pointOf(event));
  if (pressed) layer.setPointerCapture(event.pointerId);
});
layer.addEventListener("pointermove", (event) => {
  if (!event.buttons) return;
  if (pressed) pressed.drag(pointOf(event));
  else if (tool() === dragging) table.scrollBy(-event.movementX, -event.movementY);
});
layer.addEventListener("pointerup", (event) => release(pointOf(event)));

table.addEventListener("keydown", (event) => {
  if (!surface() || event.target !== table) return;
  if (ARROWS[event.key]) {
    moveCursor(ARROWS[event.key], event.shiftKey ? LONG_STEP : 1);
  } else if (event.key === " " || event.key === "Enter") {
    moveCursor([0, 0], 0);
    if (pressed) release(cursorAt);
    else press(cursorAt);
  } else if (event.key === "Escape") {
    choose("");
  } else {
    return;
  }
  event.preventDefault();
});
table.addEventListener("finished", () => choose(""));

onState((state) => {
  drawTools();
  if (state.problems.length || state.refused.length || state.preview?.id === layer.dataset.id) pictureShown();
  layer.dataset.id = state.preview?.id;
});
