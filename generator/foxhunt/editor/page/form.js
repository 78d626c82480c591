// The settings beside the pages, with each mistake shown at its field.

import { byId, fill, html } from "./dom.js";
import { fold, grid, idOf, settingRow } from "./fields.js";
import { worded } from "./server.js";
import { onState, store } from "./store.js";

const CONTROLS = "input, select, textarea";
const form = byId("form");
let drawnShape = "";
let drawnVersion = "";

function sections({ values }) {
  const { fields, headings } = store.form;
  return headings.map(([heading, keys], index) => {
    const rows = grid(keys.map((key) => settingRow(fields.find((field) => field.key === key), values[key], [key])));
    return html("section", {}, fold(`heading-${index}`, heading, index < headings.length - 1, rows));
  });
}

function shapeOf(element) {
  return [...element.querySelectorAll("[id]")].map((part) => part.id).join();
}

/** Bring the values up to date in place, and leave alone the box that is being typed in. */
function patch(fresh, keepsTyping) {
  for (const control of fresh.querySelectorAll(CONTROLS)) {
    const shown = byId(control.id);
    if (!shown || (shown === document.activeElement && keepsTyping)) continue;
    if (shown.value !== control.value) shown.value = control.value;
    shown.checked = control.checked;
  }
  for (const summary of fresh.querySelectorAll("summary")) byId(summary.id).textContent = summary.textContent;
}

function replace(fresh, keepsTyping) {
  const before = form.contains(document.activeElement) ? document.activeElement : null;
  const { scrollTop } = form;
  const { value, selectionStart, selectionEnd } = before ?? {};
  before?.addEventListener("change", (event) => event.stopImmediatePropagation(), { capture: true });
  fill(form, ...fresh.children);
  form.scrollTop = scrollTop;
  const after = before && byId(before.id);
  after?.focus({ preventScroll: true });
  if (after && keepsTyping && selectionStart != null) {
    after.value = value;
    after.setSelectionRange(selectionStart, selectionEnd);
  }
}

/** The field that a mistake is about, or else the nearest that holds it. */
function rowFor(path) {
  for (let length = path.length; length > 0; length--) {
    const row = form.querySelector(`[data-path="${CSS.escape(idOf(path.slice(0, length)))}"]`);
    if (row) return row;
  }
  return null;
}

function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function showProblems(problems) {
  for (const old of form.querySelectorAll(".problem")) old.remove();
  for (const old of form.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
  const listed = problems.map((problem) => {
    const row = rowFor(problem.path);
    const words = row?.classList.contains("covered") ? "This secret has a mistake." : worded(problem);
    if (!row || form.hidden) {
      return html("p", { class: "problem" }, problem.line > 0 && `Line ${problem.line}: `, words);
    }
    row.append(html("p", { class: "problem", role: "alert" }, words.replaceAll("`", "")));
    row.querySelector(CONTROLS)?.setAttribute("aria-invalid", "true");
    unfold(row);
    const onclick = () => row.querySelector(`${CONTROLS}, button`)?.focus() ?? row.scrollIntoView({ block: "center" });
    const name = problem.path.filter((step) => typeof step === "string").join(" › ").replaceAll("_", " ");
    return html("button", { class: "problem", onclick }, `Go to the mistake in ${name}`);
  });
  fill(byId("problems"), listed);
  document.activeElement.closest(".row")?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
}

export function drawForm(state) {
  const unreadable = html("p", { class: "cover" }, "This file’s YAML has a mistake. Mend it in the YAML view.");
  const fresh = html("div", {}, state.values ? sections(state) : unreadable);
  const shape = store.file + shapeOf(fresh);
  const isUnsaved = document.activeElement.matches("[role=combobox]") && state.version === drawnVersion;
  const keepsTyping = state.isTyped || !state.isLatest || isUnsaved;
  if (shape !== drawnShape || !form.firstChild) replace(fresh, keepsTyping);
  else if (state.isLatest) patch(fresh, keepsTyping);
  drawnVersion = state.version;
  drawnShape = shape;
  showProblems(state.problems);
}

form.addEventListener("submit", (event) => event.preventDefault());
onState(drawForm);
