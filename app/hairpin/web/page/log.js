// The log, newest first. Earlier pages are fetched when they are wanted.

import { showRule } from "./book.js";
import { area, badge, button, fill, html } from "./dom.js";
import { die } from "./figures.js";
import { on, parts, send } from "./line.js";
import { _ } from "./words.js";

/** @type {LogLine[]} */
let lines = [];
let length = 0;

/** @param {LogLine} line */
function item({ seat, text, rule, cited, faces }) {
  const source = cited ? button("link", () => showRule(cited), rule) : html("small", "", rule);
  const who = seat === null ? html("span", "badge") : badge(parts.frame?.seats ?? [], seat);
  return html("li", "", who, html("p", "", `${text} `, ...faces.map(die), source));
}

function show() {
  const earlier = () => send("ReadLog", { skip: lines.length });
  const more = lines.length < length && button("", earlier, _("Earlier"));
  fill(area("log"), html("ol", "", ...lines.map(item)), more);
}

on(["log", "told"], () => {
  const { length: last, count } = parts.log ?? { length: 0, count: 0 };
  const newest = [...Array(count).keys()].flatMap((age) => parts[`told/${last - age}`] ?? []);
  // What has been read back stays while someone is reading it, if it joins on to the new page.
  const overlap = count - (last - length);
  const isRead = area("log").scrollTop > 0 && overlap >= 0;
  [lines, length] = [[...newest, ...(isRead ? lines.slice(overlap) : [])], last];
  show();
});
on(["earlier"], () => {
  if (parts.earlier?.skip !== lines.length) return;
  lines.push(...parts.earlier.lines);
  show();
});
