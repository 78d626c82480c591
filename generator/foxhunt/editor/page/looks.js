// Choosing a battle map's style, setting and seed by their pictures.

import { button, dialog, fill, html, refill, sentence } from "./dom.js";
import { call, loadInTurn, pictureAddress } from "./server.js";
import { change, store } from "./store.js";

const KINDS = { style: "Style", setting: "Setting", seed: "Seed" };
const ABOUT = {
  style: "A style lays out the ground. What you painted stays on top.",
  setting: "A setting changes the look, and moves nothing.",
  seed: "Each seed is another map in the same style.",
};

export function showLooks() {
  const tabs = html("div", { class: "tabs" });
  const cards = html("div", { class: "cards looks" });
  const foot = html("div", { class: "actions" });

  async function show(key, batch = 0) {
    const tab = ([other, label]) => {
      return button(label, () => show(other), { id: `looks-${other}`, "aria-pressed": String(other === key) });
    };
    refill(tabs, Object.entries(KINDS).map(tab));
    const { choices } = await call("looks", { file: store.file, key, batch });
    fill(cards, choices.map((choice) => card(key, choice)));
    const more = key === "seed" && button("More seeds", () => show(key, batch + 1), { id: "more-seeds" });
    refill(foot, html("p", {}, ABOUT[key]), more, button("Done", () => box.close(), { class: "primary" }));
    loadInTurn(cards.querySelectorAll("img"));
  }

  function card(key, choice) {
    const address = pictureAddress("thumbnail", { file: store.file, key, choice });
    const picture = html("div", { class: "picture" }, html("img", { alt: "", "data-address": address }));
    const isChosen = String(store.state.values.terrain[key] === choice);
    return button([picture, html("b", {}, key === "seed" ? choice : sentence(choice))], (event) => {
      for (const other of cards.children) other.setAttribute("aria-pressed", other === event.currentTarget);
      change({ kind: "look", path: [key], value: choice });
    }, { class: "card", "aria-pressed": isChosen });
  }

  const box = dialog("Styles and seeds", tabs, cards, foot);
  box.classList.add("wide");
  show("style");
}
