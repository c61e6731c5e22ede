// Every player's dashboard, with this page's own first; and the turn order.

import { isLit, offerFor, tap, watchers } from "./choice.js";
import { openCounters } from "./counters.js";
import { area, badge, button, coloured, fill, html, named } from "./dom.js";
import { picture } from "./figures.js";
import { isMine, on, parts } from "./line.js";
import { ordinal } from "./words.js";

const A_SLIVER = 90;
const GAP = 0.3;
/** @type {WeakMap<Dashboard, HTMLElement>} */
const gauges = new WeakMap();
/** @type {HTMLElement[]} */
const cards = [];

function show() {
  const { frame } = parts;
  if (!frame) return;
  const seats = [...frame.places.keys()].sort((a, b) => +isMine(b) - +isMine(a));
  const shown = seats.map((seat) => card(seat, frame));
  const list = area("dashboards");
  if (shown.length !== list.children.length || shown.some((c, at) => c !== list.children[at])) {
    fill(list, ...shown);
  }
  const inLine = frame.order.map(({ seat, note }) => {
    const words = html("span", "", html("b", "", frame.seats[seat].name), html("small", "", note));
    return coloured(frame.seats[seat], html("li", "", badge(frame.seats, seat), words));
  });
  fill(area("order"), ...inLine);
  light();
  requestAnimationFrame(fit);
}

/** Under a long question, a sliver of a dashboard is of no use. Nobody scrolls a television. */
function fit() {
  const list = area("dashboards");
  for (list.className of ["", "crowded", "crowded packed"]) {
    if (list.scrollHeight <= list.clientHeight + 1) return;
  }
  list.classList.toggle("out", list.clientHeight < A_SLIVER);
  if (!parts.you?.seats.length) list.querySelector(".active")?.scrollIntoView({ block: "nearest" });
}

/** Its gauges stay until they change, so that a tap is not lost to another player's move.
 * @param {number} seat
 * @param {Frame} frame */
function card(seat, { seats, active, places }) {
  const dashboard = parts[`dashboard/${seat}`];
  const head = button(
    "head",
    () => openCounters(seat),
    badge(seats, seat),
    html("b", "", seats[seat].name),
    !!dashboard?.status && html("span", "status", dashboard.status),
    !parts.welcome?.at_the_table && html("span", "place", ordinal(places[seat])),
  );
  if (dashboard && !gauges.has(dashboard)) gauges.set(dashboard, rows(dashboard));
  const body = (dashboard && gauges.get(dashboard)) ?? html("div");
  cards[seat] ??= html("article");
  const made = coloured(seats[seat], cards[seat]);
  made.className = `dashboard ${isMine(seat) ? "mine" : ""} ${seat === active ? "active" : ""}`;
  if (made.lastChild === body) made.firstChild?.replaceWith(head);
  else fill(made, head, body);
  return made;
}

/** @param {Dashboard} dashboard */
function rows({ seat, rows }) {
  const row = (/** @type {Gauge[]} */ each) =>
    html("div", "row", ...each.map((g) => gauge(seat, g)));
  const made = html("div", "rows", ...rows.map(row));
  const spans = rows.map((each) => each.reduce((sum, one) => sum + widthOf(one) + GAP, -GAP));
  made.style.setProperty("--widest", `${Math.max(...spans, 1)}`);
  return made;
}

/** A gauge with one slot that can be picked is all one target.
 * @param {number} seat
 * @param {Gauge} shown */
function gauge(seat, shown) {
  const ids = shown.slots.map((each) => each.id).filter(Boolean);
  const press = (/** @type {MouseEvent} */ { target }) => {
    const id = /** @type {Element} */ (target).closest(".slot")?.getAttribute("data-slot");
    const only = ids.length === 1 && isLit(offerFor(ids[0])) ? offerFor(ids[0]) : undefined;
    const offer = (id && offerFor(id)) || only;
    if (offer) tap(offer);
    else openCounters(seat, shown);
  };
  const slots = html("span", "slots", ...shown.slots.map(slot));
  const made = button("gauge", press, slots, !!shown.caption && html("small", "", shown.caption));
  made.style.setProperty("--width", `${widthOf(shown)}`);
  return named(shown.spoken, made);
}

/** @param {Slot} shown */
function slot({ figures, filled, round, letter, width, spent, id, name }) {
  const empty = html("span", round ? "empty round" : "empty", letter);
  const made = html(
    "span",
    `slot ${spent ? "spent" : ""}`,
    filled ? picture(figures, 21 * width, 21) : empty,
  );
  made.style.setProperty("--width", `${width}`);
  made.title = name;
  if (id) made.dataset.slot = id;
  return made;
}

/** @param {Gauge} gauge */
function widthOf({ slots }) {
  return slots.reduce((sum, each) => sum + each.width, 0);
}

function light() {
  for (const each of area("dashboards").querySelectorAll("[data-slot]")) {
    each.classList.toggle("lit", isLit(offerFor(each.getAttribute("data-slot") ?? "")));
  }
}

on(["frame", "dashboard", "you"], show);
watchers.listed.push(light, () => requestAnimationFrame(fit));
addEventListener("resize", fit);
