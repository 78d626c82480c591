// Which screen is on show, and the bar along the top of the editor.

import { byId, fill, toast } from "./dom.js";
import { takeFile } from "./dropping.js";
import { coverAgain, forget } from "./fields.js";
import { goTo, receive, showHome } from "./home.js";
import "./jobs.js";
import { call } from "./server.js";
import { zoomTo } from "./stage.js";
import { change, look, onState, openFile, settled, store } from "./store.js";
import { choose } from "./tools.js";
import { showYaml } from "./yaml.js";

async function route() {
  await settled().catch(() => null);
  const file = decodeURIComponent(location.hash.slice(1));
  store.state = null;
  byId("home").hidden = Boolean(file);
  byId("editor").hidden = !file;
  if (!file) {
    document.title = "Foxhunt";
    return showHome(await call("home"));
  }
  for (const id of ["table", "sections"]) fill(byId(id));
  forget();
  toast("");
  fill(byId("form"));
  choose("");
  zoomTo(1);
  showYaml(false);
  byId("yaml-clash").hidden = true;
  await openFile(file).catch((error) => {
    goTo("");
    throw error;
  });
}

onState((state) => {
  document.title = `${state.title} – Foxhunt`;
  byId("title").textContent = state.title;
  const isUnsaved = !byId("yaml-clash").hidden;
  if (state.isLatest) byId("saved").textContent = `${isUnsaved ? "Not saved" : "Saved"} in ${store.file}`;
  byId("undo").disabled = !state.canUndo;
  byId("redo").disabled = !state.canRedo;
  byId("reveal").setAttribute("aria-pressed", store.view.reveal);
  byId("reveal").textContent = store.view.reveal ? "Hide secrets" : "Show secrets";
  for (const id of ["print", "playtest", "share"]) byId(id).disabled = state.problems.length > 0;
});

byId("undo").onclick = () => change({ kind: "undo" });
byId("redo").onclick = () => change({ kind: "redo" });
byId("reveal").onclick = () => {
  coverAgain();
  look({ reveal: !store.view.reveal });
};
byId("deal").onclick = async () => {
  coverAgain();
  await change({ kind: "deal" });
  if (!store.state.refused.length) toast("Dealt again. The target is hidden somewhere new.");
};
byId("skip").onclick = (event) => {
  event.preventDefault();
  byId("tools").querySelector("button")?.focus();
};
byId("stopped").addEventListener("cancel", (event) => event.preventDefault());

addEventListener("keydown", (event) => {
  if (!store.state || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  const kind = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (kind) change({ kind });
  else if (event.key === "p") byId("print").click();
  else if (event.key === "s") toast("Every change is saved as you make it.");
  else return;
  event.preventDefault();
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  if (store.state && !/\.ya?ml$/i.test(file.name)) takeFile(file);
  else receive(file);
});

addEventListener("hashchange", route);
const { first } = await call("home");
if (first && !location.hash && !sessionStorage.started) history.replaceState(null, "", `#${encodeURIComponent(first)}`);
sessionStorage.started = "yes";
route();
