// Talking to Foxhunt. Every address is relative, and so carries the secret that the page's own has.

import { byId, toast } from "./dom.js";

const KEEPALIVE_BYTES = 20000; // browsers let only small requests outlive the page

export class Refused extends Error {
  constructor(problems) {
    super(problems.map(worded).join(" "));
    this.problems = problems;
  }
}

export function worded(problem) {
  const file = problem.file ? `${problem.file}: ` : "";
  return `${file}${problem.cause}. ${problem.fix}`;
}

async function post(address, options) {
  let response;
  try {
    response = await fetch(address, { method: "POST", ...options });
  } catch (error) {
    byId("stopped").showModal();
    throw error;
  }
  if (byId("stopped").open) byId("stopped").close();
  if (response.ok) return response.json();
  const unexplained = { problems: [{ cause: `That was refused (${response.statusText})`, fix: "" }] };
  throw new Refused((await response.json().catch(() => unexplained)).problems);
}

export function call(name, asked = {}) {
  const body = JSON.stringify(asked);
  const headers = { "Content-Type": "application/json" };
  return post(`call/${name}`, { body, headers, keepalive: body.length < KEEPALIVE_BYTES });
}

export function upload(file, asked = {}) {
  return post(`upload?${new URLSearchParams({ name: file.name, ...asked })}`, { body: file });
}

export function pictureAddress(name, asked) {
  return `picture/${name}?${new URLSearchParams(asked)}`;
}

export function fileAddress(name) {
  return `files/${name.split("/").map(encodeURIComponent).join("/")}`;
}

/** Load thumbnails one by one, for as long as they are on show, so that they never hold up an edit for long. */
export async function loadInTurn(images) {
  for (const image of images) {
    if (!image.checkVisibility()) return;
    image.src = image.dataset.address;
    await image.decode().catch(() => image.removeAttribute("src"));
  }
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refused) toast(event.reason.message);
  if (event.reason instanceof Refused || byId("stopped").open) event.preventDefault();
});
