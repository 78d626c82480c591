// A picture or an outline that the GM brings.

import { button, chooseFile } from "./dom.js";
import { upload } from "./server.js";
import { change, look, store } from "./store.js";

export async function takeFile(file) {
  const { name } = await upload(file, { file: store.file });
  await look({ section: "map", wider: 0 });
  await change({ kind: "file", value: name });
}

export function fileButton(label, accept) {
  return button(label, () => chooseFile(accept, takeFile), { id: "bring-file", title: "Or drop it on this page" });
}
