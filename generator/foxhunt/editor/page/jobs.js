// Printing, playtesting and sharing. Each shows its progress, and can be stopped.

import { button, byId, dialog, fill, html } from "./dom.js";
import { call, fileAddress, pictureAddress, worded } from "./server.js";
import { change, page, refresh, settled, store } from "./store.js";

const POLL_MS = 150;
const CHART_PIXELS = 1100;

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));
const paragraphs = (lines) => lines.map((line) => html("p", {}, line));
const lastPart = (file) => file.split("/").at(-1);

function download(file, label = "Download", marks = {}) {
  return html("a", { class: "button", href: fileAddress(file), download: lastPart(file), ...marks }, label);
}

/** Do some work, showing it in `place`. Closing the dialog stops it. Returns its result, if it has one. */
async function work(place, doing, asked) {
  const box = place.closest("dialog");
  const bar = html("progress", { "aria-label": doing });
  const stop = () => call("stop");
  fill(place, html("div", { class: "working" }, doing, bar, button("Stop", stop)));
  box.addEventListener("close", stop);
  await settled();
  let status = await call("start", { file: store.file, page, ...asked }).catch((refused) => refused);
  while (status.running) {
    if (status.total) Object.assign(bar, { max: status.total, value: status.done });
    await pause();
    status = await call("job");
  }
  box.removeEventListener("close", stop);
  refresh();
  const problems = status.problems?.map((problem) => html("p", { class: "problem" }, worded(problem)));
  if (!status.result) fill(place, problems ?? html("p", {}, "Stopped. Nothing was changed."));
  return status.result;
}

function pdfRow({ file, name, sheets, copies, secret }) {
  const open = html(
    "a",
    { class: "button", href: fileAddress(file), target: "_blank", "aria-label": `Open ${name}` },
    "Open",
  );
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, name, secret && html("span", { class: "tag" }, "secret")),
    html("td", { class: "count" }, String(sheets)),
    html("td", {}, copies),
    html("td", { class: "links" }, open, download(file, "Download", { "aria-label": `Download ${name}` })),
  );
}

async function print(place, vtt) {
  const result = await work(place, "Drawing every page…", { work: "build", vtt });
  if (!result) return;
  const head = html("tr", {}, ["What", "Sheets", "Copies", ""].map((label) => html("th", { scope: "col" }, label)));
  const picture = (file) => download(file, lastPart(file) + (file.includes("/gm/") ? " (secret)" : ""));
  fill(
    place,
    html("p", {}, "Print on one side and at ", html("b", {}, "100%"), ", never “fit to page”."),
    html("table", {}, head, result.pdfs.map(pdfRow)),
    html("h3", {}, "For a virtual tabletop"),
    html(
      "div",
      { class: "chips" },
      vtt ? result.pictures.map(picture) : button("Make the pictures", () => print(place, true)),
    ),
    html("div", { class: "small" }, paragraphs([...result.news, `Deal ${result.code}, saved in ${result.folder}`])),
  );
}

async function playtest(place) {
  const result = await work(place, "Playing simulated games…", { work: "playtest" });
  if (!result) return;
  const apply = button("Apply this advice", async () => {
    await change({ kind: "advice", value: result.advice });
    fill(verdict, `Done. The scenario now says ${result.advice}.`, button("Playtest again", () => playtest(place)));
  }, { class: "primary" });
  const verdict = html("div", { class: "verdict" }, html("span", {}, result.verdict), result.advice && apply);
  const shown = store.view.reveal ? result.pages : result.pages - 1; // the last replays a game, and so shows the secret
  const charts = Array.from({ length: shown }, (_, number) => {
    const src = pictureAddress("report", { name: result.file, number, width: CHART_PIXELS, at: Date.now() });
    return html("img", { class: "report", src, alt: result.lines.join(". ") });
  });
  fill(place, verdict, charts);
}

async function share(place) {
  const { recent } = await call("home");
  const tick = ({ file, title }) => {
    const input = html("input", { type: "checkbox", name: "files", value: file, checked: file === store.file });
    return html("label", { class: "tick" }, input, title, html("small", {}, file));
  };
  const title = html("input", { required: true, value: store.state.title });
  const outcome = html("div");
  const form = html(
    "form",
    { class: "asking" },
    html("p", {}, "A pack is one file that gives another GM these games, with the same deals."),
    html("label", {}, "The pack’s title", title),
    html("div", { class: "ticks" }, recent.toSorted((one, other) => one.file.localeCompare(other.file)).map(tick)),
    html("button", { class: "primary" }, "Make the pack"),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const files = new FormData(form).getAll("files");
    const result = await work(outcome, "Checking and packing…", { work: "pack", files, title: title.value });
    if (result) fill(outcome, html("div", { class: "verdict" }, lastPart(result.file), download(result.file)));
  });
  fill(place, form, outcome);
}

function opening(title, task) {
  return () => {
    const place = html("div", { "aria-live": "polite" });
    dialog(title, place).classList.add("roomy");
    task(place);
  };
}

byId("print").onclick = opening("What to print", (place) => print(place, false));
byId("playtest").onclick = opening("Playtest", playtest);
byId("share").onclick = opening("Share a pack", share);
