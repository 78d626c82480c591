// The first screen: new games, the GM's own, and the examples.

import { byId, chooseFile, fill, html } from "./dom.js";
import { call, loadInTurn, pictureAddress, upload } from "./server.js";

export function goTo(file) {
  location.hash = encodeURIComponent(file);
}

async function create(asked) {
  goTo((await call("create", asked)).file);
}

export async function receive(file) {
  goTo((await upload(file)).file);
}

function card(title, about, pictured, onclick) {
  const picture = html("img", { alt: "", "data-address": pictureAddress("thumbnail", pictured) });
  const words = [html("b", {}, title), html("span", {}, about)];
  return html("button", { class: "card", onclick }, html("div", { class: "picture" }, picture), words);
}

export function showHome({ folder, recent, examples }) {
  byId("folder").textContent = folder;
  byId("yours").hidden = !recent.length;
  fill(byId("recent"), recent.map(({ file, title }) => card(title, file, { file }, () => goTo(file))));
  fill(
    byId("examples"),
    examples.map(({ name, title, about }) => card(title, about, { example: name }, () => create({ example: name }))),
  );
  loadInTurn(byId("home").querySelectorAll("img[data-address]"));
}

byId("new-homing").onclick = () => create({ encounter: "homing" });
byId("new-triangulate").onclick = () => create({ encounter: "triangulate" });
byId("open-pack").onclick = () => chooseFile(".zip,.yaml,.yml", receive);
