// The tools for a battle map.

import { button, html, sentence, svg } from "./dom.js";
import { fileButton } from "./dropping.js";
import { fitting } from "./grid_fitting.js";
import { showLooks } from "./looks.js";
import { centreOf, distance, isOnMap, marks, spaceAt, surface } from "./marks.js";
import { gesture, look } from "./store.js";

const SIZES = { "Small": 0, "Medium": 1.5, "Large": 2.9 }; // a brush's reach, in spaces
const HEIGHTS = ["", "1", "2", "3", "4", "5", "6"];
const ZONES = { allied: "Allied deployment", enemy: "Enemy deployment", ingress: "Ingress", none: "No zone" };
const LEVELS = { 0: "Ground level", 1: "Level 1", 2: "Level 2", 3: "Level 3" };
const brush = { kind: "building", height: "", level: "1", zone: "allied", size: "Small" };

function picker(label, key, options) {
  const select = html("select", { id: `brush-${key}`, onchange: () => brush[key] = select.value }, options);
  select.value = brush[key];
  return html("label", {}, label, select);
}

function options(labels) {
  return Object.entries(labels).map(([value, label]) => html("option", { value }, label));
}

function kindPicker() {
  const byEffect = Map.groupBy(surface().kinds, ({ effect }) => effect);
  const option = ({ name }) => html("option", { value: name }, sentence(name));
  const groups = [...byEffect].map(([effect, kinds]) =>
    html("optgroup", { label: sentence(effect) }, kinds.map(option))
  );
  return picker("Paint", "kind", groups);
}

function cell(space) {
  const [x, y] = centreOf(space);
  const { shape, step } = surface();
  return svg("polygon", { points: shape.map(([across, down]) => [x + across * step, y + down * step]).join(" ") });
}

/** A tool that covers spaces as it is dragged. They light up at once, before the server has heard of them. */
function painting(name, hint, tool, pickers) {
  let spaces, stroke, last;

  function dab(point) {
    if (!isOnMap(point)) return;
    const { centres } = surface();
    const middle = centres[spaceAt(point)];
    centres.forEach((centre, space) => {
      if (spaces.has(space) || distance(centre, middle) > SIZES[brush.size]) return;
      spaces.add(space);
      stroke.append(cell(space));
    });
  }

  return {
    name,
    hint,
    options: () => [pickers(), picker("Brush", "size", Object.keys(SIZES).map((size) => html("option", {}, size)))],
    press(point) {
      [spaces, stroke, last] = [new Set(), svg("g", { class: `stroke ${tool}` }), point];
      marks.append(stroke);
      dab(point);
    },
    drag(point) {
      const dabs = Math.ceil(2 * distance(last, point) / surface().step); // a quick hand leaves no gaps
      for (let index = 1; index <= dabs; index++) {
        dab(last.map((from, axis) => from + (point[axis] - from) * index / dabs));
      }
      last = point;
    },
    release() {
      stroke.classList.add("sent");
      const words = { terrain: { kind: brush.kind, height: brush.height }, level: { level: brush.level } }[tool];
      if (spaces.size) gesture({ tool, spaces: [...spaces], words: words ?? { zone: brush.zone } });
    },
  };
}

const TOOLS = [
  painting("Terrain", "Drag to paint.", "terrain", () => [
    kindPicker(),
    picker("Height", "height", HEIGHTS.map((height) => html("option", { value: height }, height || "Usual"))),
  ]),
  painting("Levels", "Drag to raise or lower the ground.", "level", () => picker("To", "level", options(LEVELS))),
  painting("Zones", "Generated ground is laid out again round new zones.", "zone", () => {
    return picker("Paint", "zone", options(ZONES));
  }),
  painting("Erase", "Drag to take away what you painted.", "erase", () => null),
  {
    name: "Objective",
    hint: "Click to hide the objective yourself. This shows the secrets.",
    click(point) {
      if (!isOnMap(point)) return;
      gesture({ tool: "objective", spaces: [spaceAt(point)] });
      look({ reveal: true });
    },
  },
];

export function battleTools() {
  return {
    tools: [...TOOLS, ...surface().picture ? [fitting] : []],
    buttons: [
      button("Styles and seeds…", showLooks, { id: "looks" }),
      fileButton("Own map…", "image/*,.dd2vtt,.uvtt,.df2vtt"),
    ],
  };
}
