// A text box that offers places from the atlas as the GM types.

import { fill, html } from "./dom.js";
import { call } from "./server.js";

const PAUSE_MS = 120;

/** `onchosen` gets the text when a place is picked, or when the GM finishes typing their own. */
export function placeSearch(attributes, onchosen) {
  const list = html("ul", { role: "listbox", id: `${attributes.id}-offers`, class: "offers" });
  const roles = { role: "combobox", "aria-controls": list.id, "aria-autocomplete": "list", "aria-expanded": "false" };
  const input = html("input", { type: "text", spellcheck: "false", autocomplete: "off", ...roles, ...attributes });
  let offers = [];
  let current = -1;
  let timer;

  function show(places, index = -1) {
    [offers, current] = [places, index];
    fill(list, offers.map(option));
    input.setAttribute("aria-expanded", String(offers.length > 0));
    input.setAttribute("aria-activedescendant", current < 0 ? "" : `${list.id}-${current}`);
  }

  function option({ text, about }, index) {
    const onpointerdown = (event) => {
      event.preventDefault();
      choose(text);
    };
    const marks = { role: "option", id: `${list.id}-${index}`, "aria-selected": String(index === current) };
    return html("li", { ...marks, onpointerdown }, text, html("small", {}, about));
  }

  function choose(text) {
    clearTimeout(timer);
    input.value = text;
    show([]);
    onchosen(text, input);
  }

  async function search() {
    const text = input.value;
    const { places } = await call("places", { text });
    if (text === input.value && document.activeElement === input) show(places);
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS);
  });
  input.addEventListener("change", () => choose(input.value));
  input.addEventListener("blur", () => show([]));
  input.addEventListener("keydown", (event) => {
    if (!offers.length) return;
    if (event.key === "ArrowDown") show(offers, (current + 1) % offers.length);
    else if (event.key === "ArrowUp") show(offers, (Math.max(current, 0) - 1 + offers.length) % offers.length);
    else if (event.key === "Enter" && current >= 0) choose(offers[current].text);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  });
  return html("div", { class: "search" }, input, list);
}
