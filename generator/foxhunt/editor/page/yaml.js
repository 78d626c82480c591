// The file itself, for those who want it.

import { byId } from "./dom.js";
import { drawForm } from "./form.js";
import { receive } from "./home.js";
import { change, look, onState, refresh, store } from "./store.js";

const text = byId("yaml-text");
const clash = byId("yaml-clash");

export function showYaml(isShown) {
  byId("yaml").hidden = !isShown;
  byId("form").hidden = isShown;
  byId("editor").classList.toggle("with-yaml", isShown);
  byId("show-yaml").setAttribute("aria-pressed", isShown);
  byId("show-form").setAttribute("aria-pressed", !isShown);
  if (store.state) drawForm(store.state);
}

onState((state) => {
  byId("yaml-cover").hidden = store.view.reveal;
  text.hidden = !store.view.reveal;
  if (state.refused.some((problem) => problem.kind === "text")) clash.hidden = false;
  if (clash.hidden && state.isLatest && text.value !== state.text) {
    const { selectionStart, selectionEnd } = text;
    text.value = state.text;
    text.setSelectionRange(selectionStart, selectionEnd);
  }
});

text.addEventListener("input", () => {
  if (clash.hidden) change({ kind: "text", value: text.value });
});
byId("yaml-theirs").onclick = () => {
  clash.hidden = true;
  refresh();
};
byId("yaml-copy").onclick = async () => {
  await receive(new File([text.value], store.file));
  clash.hidden = true;
};
byId("yaml-reveal").onclick = () => look({ reveal: true }).then(() => text.focus());
byId("show-yaml").onclick = () => showYaml(true);
byId("show-form").onclick = () => showYaml(false);
