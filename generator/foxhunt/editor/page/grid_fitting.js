// Dragging the grid to fit the GM's own picture. Points here are the picture's pixels.

import { fill, html, svg } from "./dom.js";
import { distance, marks, surface } from "./marks.js";
import { pictureAddress } from "./server.js";
import { gesture, store } from "./store.js";

const CORNERS = [[0, 1], [2, 1], [2, 3], [0, 3]]; // the sides of a box that meet at each
const GRIP_SHARE = 1 / 60; // of the picture's width
const KEY_STEP_SHARE = 1 / 500;
let box = null; // left, top, right and bottom, while it is dragged
let grip = null;

function send(edges, columns) {
  gesture({ tool: "fit", points: [edges.slice(0, 2), edges.slice(2)], words: { columns: String(columns) } });
}

function drawGrid(edges) {
  const { centres, shape, size, picture } = surface();
  const [left, top, right, bottom] = edges;
  const place = (x, y) => [left + x / size[0] * (right - left), top + y / size[1] * (bottom - top)];
  const cells = centres.map(([x, y]) => `M${shape.map(([across, down]) => place(x + across, y + down)).join("L")}Z`);
  const r = picture.width * GRIP_SHARE;
  const grips = CORNERS.map(([x, y]) => svg("circle", { class: "grip", cx: edges[x], cy: edges[y], r }));
  fill(marks, svg("path", { class: "fitted-grid", d: cells.join("") }), grips);
}

export const fitting = {
  name: "Fit grid",
  hint: "Count the picture’s columns, and drag the corners to the corners of its grid.",
  sheet() {
    const { width, height } = surface().picture;
    const address = () =>
      pictureAddress("backdrop", { file: store.file, of: store.state.values?.terrain.picture.file });
    return { width, height, address, frame: [0, 0, width, height], step: Math.ceil(width * KEY_STEP_SHARE) };
  },
  options() {
    const onchange = () => input.reportValidity() && send(surface().picture.fit, input.value);
    const { least: min, most: max } = store.form.fields.find(({ key }) => key === "map").fields
      .find(({ key }) => key === "columns");
    const input = html("input", { type: "number", required: true, min, max, value: surface().columns, onchange });
    return html("label", {}, "Columns", input);
  },
  draw() {
    if (!grip) drawGrid(surface().picture.fit);
  },
  press(point) {
    box = [...surface().picture.fit];
    const gaps = CORNERS.map(([x, y]) => distance([box[x], box[y]], point));
    const isNear = Math.min(...gaps) < (box[2] - box[0]) / 4;
    grip = { sides: isNear ? CORNERS[gaps.indexOf(Math.min(...gaps))] : [0, 1, 2, 3], from: point };
  },
  drag(point) {
    for (const side of grip.sides) box[side] = surface().picture.fit[side] + point[side % 2] - grip.from[side % 2];
    drawGrid(box);
  },
  release() {
    grip = null;
    send(box, surface().columns);
  },
};
