// A sheet that slides over the page. A tap beside it puts it away.

import { area, button, fill, html } from "./dom.js";
import { _ } from "./words.js";

const sheet = /** @type {HTMLDialogElement} */ (area("sheet"));
const [title, body] = [html("h2"), html("div", "body")];
let owner = "";

export const close = () => sheet.close();

/** @param {string} name */
export const isShowing = (name) => sheet.open && owner === name;

/** @param {string} name
 * @param {string} heading
 * @param {import("./dom.js").Child[]} children */
export function showSheet(name, heading, ...children) {
  [owner, title.textContent] = [name, heading];
  fill(body, ...children);
  if (!sheet.open) sheet.showModal();
}

fill(sheet, html("div", "head", title, button("", close, _("Close"))), body);
sheet.onclick = (event) => event.target === sheet && close();
sheet.onclose = () => document.body.append(area("notice"));
