// The tools for a Homing chart.

import { ask, button, fill, html, svg } from "./dom.js";
import { fileButton } from "./dropping.js";
import { distance, finish, isOnMap, marks, pin, surface } from "./marks.js";
import { placeSearch } from "./place_search.js";
import { gesture, look, set, store } from "./store.js";

const CLOSING_REACH = 9; // points from the first corner
const WIDEST = 4;
const LEAST_CORNERS = 3;

function labelled(label, input) {
  return html("label", {}, label, input);
}

/** A tool that marks one point, and may first ask something about it. */
function pointing(name, hint, tool, question = () => ({})) {
  async function click(point) {
    if (!isOnMap(point)) return;
    const mark = pin(point);
    marks.append(mark);
    const words = await question();
    if (!words) return mark.remove();
    mark.classList.add("sent");
    gesture({ tool, points: [point], words });
  }
  return { name, hint, click };
}

function aboutPlace() {
  const name = labelled("Its name", html("input", { name: "name", required: true }));
  const secret = html(
    "label",
    { class: "tick" },
    html("input", { type: "checkbox", name: "secret" }),
    "For the GM only",
  );
  return ask("A new place", name, secret);
}

function aboutReading() {
  const { signals } = surface();
  const band = html("input", { name: "band", required: true, placeholder: "193-239" });
  const signal = html("input", { name: "signal", type: "number", min: 1, max: signals, value: 1 });
  return ask("A reading", labelled("The band that you called", band), signals > 1 && labelled("On signal", signal));
}

function showingTheSecret() {
  look({ reveal: true });
  return {};
}

const drawing = {
  name: "Draw zone",
  hint: "Click each corner, and then the first again.",
  corners: [],
  options() {
    const step = (by) => {
      this.corners = [];
      fill(marks);
      look({ wider: Math.min(WIDEST, Math.max(0, store.view.wider + by)) });
    };
    const reach = [button("See further", () => step(1)), button("Come closer", () => step(-1))];
    return [button("Finish", () => this.close(), { class: "primary" }), surface().onEarth && reach];
  },
  leave() {
    this.corners = [];
    if (store.view.wider) look({ wider: 0 });
  },
  click(point) {
    if (this.corners.length >= LEAST_CORNERS && distance(this.corners[0], point) < CLOSING_REACH) return this.close();
    if (isOnMap(point)) this.corners.push(point);
    fill(
      marks,
      svg("polygon", { class: "outline", points: this.corners.join(" ") }),
      this.corners.map((at) => pin(at)),
    );
  },
  close() {
    if (this.corners.length < LEAST_CORNERS) return;
    gesture({ tool: "zone", points: this.corners });
    finish();
  },
};

const pinning = {
  name: "Pin picture",
  hint: "Click two points far apart whose real places you know.",
  pins: [],
  leave() {
    this.pins = [];
  },
  async click(point) {
    const mark = pin(point, `Pin ${this.pins.length + 1}`);
    marks.append(mark);
    const search = placeSearch({ id: "pin-place", name: "at", required: true, placeholder: "46.05N 7.70E" }, () => {});
    const words = await ask("Where is this?", labelled("A town, or its coordinates", search));
    if (!words) return mark.remove();
    this.pins.push({ point, at: words.at });
    if (this.pins.length < 2) return;
    const [first, second] = this.pins;
    gesture({ tool: "pins", points: [first.point, second.point], words: { first: first.at, second: second.at } });
    finish();
  },
};

const POINTING = [
  pointing("Start", "Click where the party starts.", "start"),
  pointing("Station", "Click a place to draw range rings around.", "station"),
  pointing("Place", "Click to add a place of your own.", "place", aboutPlace),
  pointing("Beacon", "Click to hide the beacon yourself. This shows the secrets.", "beacon", showingTheSecret),
  pointing("Reading", "To resume a game, click each dot where a reading was taken.", "reading", aboutReading),
];

function moveZone(text, input) {
  if (text.trim()) set(["zone"], text);
  input.value = "";
}

export function huntTools() {
  const search = placeSearch(
    { id: "zone-search", placeholder: "Search for a zone", "aria-label": "Search for a zone" },
    moveZone,
  );
  return {
    tools: [...POINTING, drawing, ...surface().hasPicture ? [pinning] : []],
    buttons: [search, fileButton("Own map…", "image/*,.geojson,.json,.kml,.kmz,.zip")],
  };
}
