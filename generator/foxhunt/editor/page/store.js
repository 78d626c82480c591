// The open scenario as the server last described it, and the changes on their way there.

import { call, Refused, worded } from "./server.js";
import { byId, toast } from "./dom.js";

const WATCH_MS = 600;
const listeners = [];
let waiting = [];
let sending = null;
let isStale = false;

export const page = crypto.randomUUID();
export const store = { file: "", state: null, form: null, view: {} };

export function onState(listener) {
  listeners.push(listener);
}

export function openFile(file) {
  waiting = [];
  Object.assign(store, { file, state: null, form: null, view: { section: "map", reveal: false, wider: 0 } });
  return refresh();
}

export function look(view) {
  Object.assign(store.view, view);
  return refresh();
}

/** Save a change. While one is on its way, more typing in the same field replaces what waits. */
export function change(next) {
  const last = waiting.at(-1);
  const isTyping = ["set", "text"].includes(next.kind) && typeof next.value === "string";
  if (isTyping && last?.kind === next.kind && String(last.path) === String(next.path)) waiting.pop();
  waiting.push({ ...next, seen: store.state?.version ?? "" });
  byId("saved").textContent = "Saving…";
  return refresh();
}

export const set = (path, value) => change({ kind: "set", path, value });
export const gesture = (made) => change({ kind: "gesture", gesture: made, wider: store.view.wider });
export const settled = () => sending ?? Promise.resolve();

export function refresh() {
  isStale = true;
  sending ??= sendAll().finally(() => sending = null);
  return sending;
}

/** If the request fails, its changes wait to be sent again. */
async function send() {
  const changes = waiting;
  waiting = [];
  try {
    return await call("change", { file: store.file, page, view: store.view, changes });
  } catch (error) {
    waiting = [...changes, ...waiting];
    byId("saved").textContent = "Not saved";
    throw error;
  }
}

async function sendAll() {
  while (isStale) {
    isStale = false;
    const file = store.file;
    const isTyped = waiting.some(({ kind }) => kind === "set");
    const state = await send();
    if (file !== store.file) continue;
    if (state.encounter && state.encounter !== store.form?.encounter) {
      store.form = { encounter: state.encounter, ...await call("form", { encounter: state.encounter }) };
    }
    store.state = { preview: store.state?.preview, ...state, isLatest: !waiting.length, isTyped };
    if (state.refused.some(({ kind }) => kind === "text")) waiting = waiting.filter(({ kind }) => kind !== "text");
    const said = [state.notice, ...state.refused.map(worded)].join(" ").trim();
    if (said) toast(said);
    for (const listener of listeners) listener(store.state);
  }
}

async function watchTheFile() {
  if (!store.state || sending) return;
  try {
    const { version } = await call("version", { file: store.file });
    if (store.state && (waiting.length || version !== store.state.version)) await refresh();
  } catch (error) {
    if (error instanceof Refused) byId("saved").textContent = error.message;
  }
}

setInterval(watchTheFile, WATCH_MS);

addEventListener("pagehide", () => {
  document.activeElement?.dispatchEvent(new Event("change")); // a place is saved only when it is finished
  if (waiting.length) send();
});

addEventListener("beforeunload", (event) => {
  if (byId("saved").textContent.startsWith("Not saved")) event.preventDefault();
});
