// Making elements. Text is only ever added as text, so nothing that a user wrote can become markup.

const SVG = "http://www.w3.org/2000/svg";
const TOAST_MS = 7000;
let toastTimer;

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value") element.value = value ?? "";
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

export function sentence(words) {
  return words[0].toUpperCase() + words.slice(1);
}

export function toast(words) {
  byId("toast").textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").textContent = "", TOAST_MS);
}

/** Refill an element, and give the focus back to whatever has the same id. */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement.id : "";
  fill(element, children);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export function dialog(title, ...children) {
  const close = button("×", () => box.close(), { class: "close", "aria-label": "Close" });
  const heading = html("h2", {}, title);
  const box = html("dialog", { "aria-label": title, onclose: () => box.remove() }, heading, children, close);
  document.body.append(box);
  box.showModal();
  return box;
}

/** Ask for some inputs' values, by their names. The answer is null if the GM gives up. */
export function ask(title, ...rows) {
  return new Promise((resolve) => {
    const submit = html("button", { class: "primary" }, "Done");
    const form = html("form", { method: "dialog", class: "asking", autocomplete: "off" }, rows, submit);
    form.addEventListener("submit", () => resolve(Object.fromEntries(new FormData(form))));
    dialog(title, form).addEventListener("close", () => resolve(null));
  });
}

export function chooseFile(accept, onchosen) {
  const input = html("input", { type: "file", accept, onchange: () => onchosen(input.files[0]) });
  input.click();
}
