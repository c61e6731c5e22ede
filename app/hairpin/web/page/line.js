// The line to the host: what it has sent, and getting back in after any break.

import { language } from "./words.js";

const SILENT_FOR = 11_000;
const FAREWELLS = 4000;

/** All that the page shows.
 * @type {Parts} */
export const parts = {};

/** `farewell` is why the host has closed the line for good, if it has. */
export const line = { isUp: false, farewell: 0, code: "" };

/** @type {[string[], () => void][]} */
const listeners = [];
/** @type {WebSocket | undefined} */
let socket;
let heard = 0;
/** @type {Record<string, string>} */
const remembered = {};

/** Call `show` when any of the parts has changed. "piece" stands for every "piece/…".
 * @param {string[]} names
 * @param {() => void} show */
export function on(names, show) {
  listeners.push([names, show]);
}

/** @param {string} name
 * @param {object} fields */
export function send(name, fields = {}) {
  const command = { [name]: { question: parts.frame?.question ?? 0, ...fields } };
  if (line.isUp && socket) say(socket, command);
}

/** A socket is closing for a while before its `onclose` says so.
 * @param {WebSocket} to
 * @param {object} message */
function say(to, message) {
  if (to.readyState === WebSocket.OPEN) to.send(JSON.stringify(message));
}

/** @param {number | null | undefined} seat */
export const isMine = (seat) => !parts.lesson && !!parts.you?.seats.includes(seat ?? -1);

/** @param {string} code One that has been typed, if any. */
export function connect(code = "") {
  const last = socket;
  const own = new WebSocket(`ws://${location.host}/line`);
  [socket, heard, line.code] = [own, Date.now(), code];
  last?.close();
  goDown();
  own.onopen = () => {
    const secret = location.hash.slice(1, 100);
    say(own, { Hello: { token: recall("token"), secret, code, language, kind: kind() } });
  };
  own.onmessage = ({ data }) => own === socket && take(JSON.parse(data));
  own.onclose = (event) => {
    if (own !== socket) return;
    line.farewell = event.code > FAREWELLS ? event.code : 0;
    socket = undefined;
    goDown();
  };
}

/** A phone that has slept finds its line dead, or silent. */
function keepUp() {
  const isDead = !socket || Date.now() - heard > (line.isUp ? SILENT_FOR : SILENT_FOR / 3);
  if (isDead && !line.farewell) connect();
}

function goDown() {
  line.isUp = false;
  tell(new Set(["line"]));
}

/** @param {Record<string, unknown>} news */
function take(news) {
  heard = Date.now();
  if (!line.isUp && !news.you) return;
  const gone = line.isUp ? [] : Object.keys(parts).map((name) => [name, null]);
  const changes = { ...Object.fromEntries(gone), ...news };
  const changed = new Set(Object.keys(changes).map((name) => name.split("/")[0]));
  if (!line.isUp) changed.add("line");
  Object.assign(line, { isUp: true, farewell: 0 });
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) Reflect.deleteProperty(parts, name);
    else Reflect.set(parts, name, value);
  }
  if (parts.you) remember("token", parts.you.token);
  tell(changed);
}

/** @param {Set<string>} changed */
function tell(changed) {
  for (const [names, show] of listeners) if (names.some((name) => changed.has(name))) show();
}

// A browser may refuse storage. What it is told then lasts until a reload.

/** @param {string} name */
export function recall(name) {
  try {
    return remembered[name] ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name
 * @param {string} value */
export function remember(name, value) {
  if (remembered[name] === value) return;
  remembered[name] = value;
  try {
    localStorage.setItem(name, value);
  } catch {}
}

function kind() {
  const agent = navigator.userAgent;
  if (/TV|Tizen|Web0S|CrKey/.test(agent)) return "TV";
  return ["Android", "iPhone", "iPad"].find((each) => agent.includes(each)) ?? "PC";
}

setInterval(keepUp, 1000);
document.addEventListener("visibilitychange", keepUp);
addEventListener("hashchange", () => connect());
