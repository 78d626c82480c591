// One setting in the form, of whatever kind the models say it is.

import { button, html, sentence } from "./dom.js";
import { placeSearch } from "./place_search.js";
import { look, set, store } from "./store.js";

const NO_SECRET = [null, "", "random"];
const opened = new Map(); // which folds the GM has opened or closed
const typedHere = new Set(); // a secret that the GM is typing is not covered up as they type

export const idOf = (path) => ["field", ...path].join("-");

export function forget() {
  opened.clear();
  typedHere.clear();
}

export function coverAgain() {
  typedHere.clear();
}

function save(path, value) {
  for (let length = 1; length <= path.length; length++) typedHere.add(idOf(path.slice(0, length)));
  set(path, value);
}

function isSet(value) {
  if (value === null || typeof value === "string") return !NO_SECRET.includes(value);
  return Object.values(value).some(isSet);
}

function isCovered(field, value, path) {
  return field.secret && !store.view.reveal && isSet(value) && !typedHere.has(idOf(path));
}

export function fold(id, summary, startsOpen, ...children) {
  if (!opened.has(id)) opened.set(id, startsOpen);
  const ontoggle = (event) => opened.set(id, event.target.open);
  return html("details", { open: opened.get(id), ontoggle }, html("summary", { id }, summary), children);
}

function textControl(field, value, path, shared) {
  const oninput = (event) => save(path, event.target.value);
  const suggestions = field.choices.map((choice) => button(choice, () => save(path, choice), { class: "chip" }));
  const box = field.kind === "long"
    ? html("textarea", { ...shared, value, oninput })
    : html("input", { ...shared, type: "text", value, oninput });
  return [box, suggestions.length > 0 && html("div", { class: "chips" }, suggestions)];
}

function spoken(choice) {
  return sentence(choice || "automatic").replaceAll("-", " ");
}

function control(field, value, path, name) {
  const shared = { id: idOf(path), "aria-label": name, placeholder: field.default };
  const onchange = (event) => save(path, event.target.value);
  switch (field.kind) {
    case "switch": {
      const onchange = (event) => save(path, event.target.checked ? "yes" : "no");
      return html("input", { ...shared, type: "checkbox", checked: (value ?? field.default) === "yes", onchange });
    }
    case "choice": {
      const choices = [...new Set([field.default, ...field.choices, value ?? field.default])];
      const options = choices.map((choice) => html("option", { value: choice }, spoken(choice)));
      const select = html("select", { ...shared, onchange }, options);
      select.value = value ?? field.default;
      return select;
    }
    case "number":
      return html("input", { ...shared, type: "number", min: field.least, max: field.most, value, oninput: onchange });
    case "place":
      return placeSearch({
        ...shared,
        placeholder: path[0].startsWith("beacon") ? "Random, or type to search" : "Type to search",
        value,
      }, (text) => save(path, text));
    case "pairs":
      return html("input", { ...shared, type: "text", value, onchange });
    default:
      return textControl(field, value, path, shared);
  }
}

function row(field, path, kind, ...children) {
  const range = field.kind === "number" && field.most !== null ? ` From ${field.least} to ${field.most}.` : "";
  const label = html("label", { for: idOf(path) }, field.label);
  const help = html("p", { class: "help" }, field.help + range);
  return html("div", { class: `row ${kind}`, "data-path": idOf(path) }, label, children, field.help && help);
}

function insides(field, value, path) {
  const setting = (inner) => settingRow(inner, value[inner.key], [...path, inner.key]);
  const isShort = field.fields.length <= 2;
  const rest = field.fields.filter((inner) => !inner.common && !isShort);
  const first = field.fields.filter((inner) => !rest.includes(inner));
  const inUse = rest.filter((inner) => isSet(value[inner.key]));
  const summary = inUse.length ? `More: ${inUse.map((inner) => inner.label.toLowerCase()).join(", ")}` : "More";
  const more = rest.length > 0 && fold(`${idOf(path)}--more`, summary, false, grid(rest.map(setting)));
  return [grid(first.map(setting)), more];
}

export function grid(rows) {
  return html("div", { class: "grid" }, rows);
}

function group(field, value, path) {
  const onchange = (event) => save(path, event.target.checked ? "yes" : null);
  const toggle = field.optional && html("input", { id: idOf(path), type: "checkbox", checked: !!value, onchange });
  const inside = value && html("div", { class: "inside" }, insides(field, value, path));
  return html(
    "div",
    { class: "group", role: "group", "aria-label": field.label },
    row(field, path, field.optional ? "switch heading" : "heading", toggle),
    inside,
  );
}

function list(field, items, path) {
  const holdsGroups = field.item.kind === "group";
  const hasRoom = items.length < (field.most ?? Infinity);

  function item(value, index) {
    const place = [...path, index];
    const name = `${field.label} ${index + 1}`;
    const marks = { class: "remove", id: `${idOf(place)}--remove`, "aria-label": `Remove ${name}` };
    const remove = index < items.length && button("×", () => save(place, null), marks);
    const inside = holdsGroups ? insides(field.item, value, place) : control(field.item, value, place, name);
    return html("div", { class: holdsGroups ? "item boxed" : "item", "data-path": idOf(place) }, inside, remove);
  }

  const shown = holdsGroups || items.length ? items : [null];
  const marks = { class: "add", id: `${idOf(path)}--add`, "aria-label": `Add to ${field.label}` };
  const add = button("+ Add", (event) => {
    if (holdsGroups) return save([...path, items.length], {});
    const blank = item(null, items.length);
    event.target.replaceWith(blank);
    blank.querySelector("input, textarea").focus();
  }, marks);
  return row(field, path, "list", shown.map(item), hasRoom && shown === items && add);
}

export function settingRow(field, value, path) {
  if (isCovered(field, value, path)) {
    const show = button("Secret. Show it", () => look({ reveal: true }), { id: `${idOf(path)}--show` });
    return row(field, path, "covered", show);
  }
  if (field.kind === "group") return group(field, value, path);
  if (field.kind === "list") return list(field, value, path);
  return row(field, path, field.kind, control(field, value, path));
}
