// The real pages, as large as the GM likes.

import { button, byId, fill, html, refill, sentence } from "./dom.js";
import { pictureAddress } from "./server.js";
import { change, look, onState, store } from "./store.js";
import { laidOver, ownSheet, pictureShown } from "./tools.js";

const MARGIN = 28; // pixels round a page that fits
const ZOOM_STEP = 1.4;
const MOST_ZOOM = 8;
const SHARPEN_MS = 250;
const table = byId("table");
let zoom = 1;
let sharpenTimer;

function sheetsToShow() {
  const { preview } = store.state;
  const own = ownSheet();
  if (own) return [own];
  return preview.pages.map(([width, height], number) => {
    const asked = { file: store.file, id: preview.id, section: preview.section, number };
    if (store.view.wider) asked.wider = store.view.wider;
    return { width, height, address: (pixels) => pictureAddress("page", { ...asked, width: pixels }) };
  });
}

/** The old picture stays until the new one has arrived, so the page never flashes. */
async function swapIn(sheet, address) {
  if (sheet.dataset.address === address) return;
  sheet.dataset.address = address;
  const picture = html("img", { src: address, alt: "The printed page", draggable: "false" });
  await picture.decode().catch(() => null);
  if (sheet.dataset.address !== address) return;
  sheet.querySelector("img").replaceWith(picture);
  pictureShown();
}

const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) swapIn(target, target.dataset.wanted);
}, { root: table });

function sheetAt(index) {
  if (!table.children[index]) {
    table.append(html("div", { class: "sheet" }, html("img", { alt: "" })));
    inView.observe(table.lastChild);
  }
  return table.children[index];
}

function layOut(andLoad = true) {
  const sheets = sheetsToShow();
  table.querySelector(".cover")?.remove();
  while (table.children.length > sheets.length) table.lastChild.remove();
  sheets.forEach(({ width, height, address }, index) => {
    const fit = Math.min((table.offsetWidth - MARGIN) / width, (table.offsetHeight - MARGIN) / height);
    const sheet = sheetAt(index);
    const pixels = Math.floor(width * fit * zoom);
    sheet.style.width = `${pixels}px`;
    sheet.style.aspectRatio = width / height;
    sheet.dataset.wanted = address(Math.round(pixels * devicePixelRatio));
    const { top, bottom } = sheet.getBoundingClientRect();
    if (andLoad && top < innerHeight && bottom > 0) swapIn(sheet, sheet.dataset.wanted);
  });
  laidOver(table.firstChild, sheets[0]);
}

function drawPages() {
  const { preview, problems } = store.state;
  table.classList.toggle("outdated", problems.length > 0);
  if (preview?.pages.length) return layOut();
  const show = button("Show secrets", () => look({ reveal: true }), { class: "primary" });
  const words = preview ? "This page gives the game away." : "The pages will show once the mistakes are mended.";
  fill(table, html("div", { class: "cover" }, html("p", {}, words), preview && show));
}

function drawTabs({ sections, section: current }) {
  const tab = ({ name }) => {
    const label = sentence(name.replaceAll("-", " ")).replace(/ \w$/, (letter) => letter.toUpperCase());
    const marks = { id: `section-${name}`, "aria-pressed": String(name === current) };
    return button(label, () => look({ section: name, wider: 0 }).then(() => table.scrollTo(0, 0)), marks);
  };
  const side = (heading, secret) =>
    html(
      "div",
      { class: secret ? "for-gm" : "" },
      html("span", {}, heading),
      sections.filter((it) => it.secret === secret).map(tab),
    );
  refill(byId("sections"), side("Players", false), side("GM", true));
}

function drawNotes(notes) {
  const [first, ...rest] = notes.map(({ text, advice }) => {
    const apply = button("Apply", () => change({ kind: "advice", value: advice }), { class: "chip" });
    return [html("span", {}, text), advice && apply];
  });
  byId("notes").classList.toggle("advising", /^(Tip|Warning)/.test(notes[0].text));
  fill(byId("notes").firstElementChild, first);
  fill(byId("notes").lastElementChild, rest.map((note) => html("li", {}, note)));
}

function resized() {
  if (!store.state?.preview?.pages.length) return;
  layOut(false);
  clearTimeout(sharpenTimer);
  sharpenTimer = setTimeout(() => store.state && drawPages(), SHARPEN_MS);
}

/** Zoom about a point in the table's window, or else about its middle. */
export function zoomTo(wanted, x = table.clientWidth / 2, y = table.clientHeight / 2) {
  const before = table.firstChild?.getBoundingClientRect();
  zoom = Math.min(MOST_ZOOM, Math.max(1, wanted));
  resized();
  if (!before) return;
  const after = table.firstChild.getBoundingClientRect();
  const { left, top } = table.getBoundingClientRect();
  const growth = after.width / before.width;
  table.scrollBy(
    after.left + (left + x - before.left) * growth - (left + x),
    after.top + (top + y - before.top) * growth - (top + y),
  );
}

onState(({ preview }) => {
  if (preview) {
    drawTabs(preview);
    drawNotes(preview.notes);
  }
  drawPages();
});

new ResizeObserver(resized).observe(table);
byId("zoom-in").onclick = () => zoomTo(zoom * ZOOM_STEP);
byId("zoom-out").onclick = () => zoomTo(zoom / ZOOM_STEP);
byId("zoom-fit").onclick = () => zoomTo(1);
table.addEventListener("redraw", drawPages);
table.addEventListener("keydown", (event) => {
  const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
  if (factor && !event.ctrlKey && !event.metaKey) zoomTo(zoom * factor);
});
table.addEventListener("wheel", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const { left, top } = table.getBoundingClientRect();
  zoomTo(zoom * ZOOM_STEP ** (-event.deltaY / 100), event.clientX - left, event.clientY - top);
}, { passive: false });
