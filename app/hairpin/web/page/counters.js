// What a tap on a dashboard opens: a vehicle's card, and a button for each value of a counter.

import { within } from "./camera.js";
import { button, fill, html } from "./dom.js";
import { on, parts, send } from "./line.js";
import { close, isShowing, showSheet } from "./sheet.js";
import { _ } from "./words.js";

const ALL_UP_TO = 21;
const MOST_BUTTONS = 13;

/** @type {{seat: number, counts: string[], spoken?: string}} */
let tapped = { seat: 0, counts: [] };
/** @type {Counter[]} */
let counters = [];
let shown = "";
/** On the screen the rules keep the counters, so changing one takes a second tap. */
const corrections = html("details");

/** @param {number} seat
 * @param {Gauge} [gauge] With none, all of the seat's counters. */
export function openCounters(seat, gauge) {
  tapped = { seat, counts: gauge?.counts ?? [], spoken: gauge?.spoken };
  [counters, shown] = [parts.counters ?? [], ""];
  corrections.open = false;
  show();
  read();
}

function read() {
  if (parts.allowed?.counters && !parts.frame?.event) send("ReadCounters");
}

function show() {
  const { seat, counts } = tapped;
  const gauges = parts[`dashboard/${seat}`]?.rows.flat() ?? [];
  const card = gauges.find((each) => counts.length && `${each.counts}` === `${counts}`)?.card;
  const own = counters.filter((each) => each.seat === seat);
  const meant = own.filter(({ id }) => counts.some((name) => `${id}-`.startsWith(`${name}-`)));
  const listed = meant.length || card ? meant : own;
  const spoken = tapped.spoken ? [tapped.spoken] : gauges.map((each) => each.spoken);
  if (shown === JSON.stringify([card, listed])) return;
  shown = JSON.stringify([card, listed]);
  const groups = new Set(listed.map((each) => each.group));
  const waiting = [...new Set(listed.flatMap((each) => (each.waits ? [each.title] : [])))];
  const later = _("Changed at the end of this turn: {counters}.", { counters: waiting.join(", ") });
  const rows = listed.flatMap((each, at) => [
    groups.size > 1 && each.group !== listed[at - 1]?.group && html("h3", "", each.group),
    values(each, !card && counts.length > 0),
  ]);
  const pad = html("div", "pad", ...rows, waiting.length > 0 && html("p", "muted", later));
  const isSpoken = !(listed.length && parts.welcome?.at_the_table);
  fill(corrections, html("summary", "", _("Correct a counter")), pad);
  showSheet(
    "counters",
    card?.title ?? ((groups.size === 1 && listed[0].group) || parts.frame?.seats[seat].name || ""),
    ...(card ? facts(card) : isSpoken ? [...new Set(spoken)].map((t) => html("p", "", t)) : []),
    listed.length > 0 && (parts.welcome?.at_the_table ? pad : corrections),
  );
}

/** @param {Counter} counter
 * @param {boolean} closes A pad of a few counters has done its job once one is changed. */
function values({ id, title, value, low, high, names }, closes) {
  const count = high - low < ALL_UP_TO ? high - low + 1 : MOST_BUTTONS;
  const first = within(value - (count >> 1), low, high - count + 1);
  const numbers = Array.from({ length: count }, (_each, at) => [first + at, first + at]);
  const buttons = (Object.keys(names).length ? Object.entries(names) : numbers).map(
    ([to, name]) => {
      const change = () => {
        if (+to !== value) send("Change", { control: id, value: +to, was: value });
        if (closes) close();
      };
      const made = button("", change, `${name}`);
      made.ariaPressed = `${+to === value}`;
      return made;
    },
  );
  return html("fieldset", "counter", html("legend", "", title), ...buttons);
}

/** @param {Card} card */
function facts({ facts, table, notes }) {
  const rows = table.map((row, at) =>
    html("tr", "", ...row.map((cell) => html(at ? "td" : "th", "", cell))),
  );
  return [
    ...facts.map((fact) => html("p", "", fact)),
    rows.length > 0 && html("table", "", ...rows),
    ...notes.map((note) => html("p", "muted", note)),
  ];
}

on(["frame", "line"], () => isShowing("counters") && (parts.frame ? read() : close()));
on(["counters", "dashboard"], () => {
  counters = parts.counters ?? counters;
  if (isShowing("counters")) show();
});
