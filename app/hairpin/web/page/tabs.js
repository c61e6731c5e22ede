// What a small screen shows in turn, and a large one beside the board.

import { area, button, fill } from "./dom.js";
import { on, parts } from "./line.js";
import { _ } from "./words.js";

/** @param {string} tab */
export function turnTo(tab) {
  document.body.dataset.tab = tab;
  for (const each of area("tabs").children) each.ariaPressed = `${each.className === tab}`;
}

on(["welcome"], () => {
  const hasABoard = !parts.welcome?.at_the_table;
  const tabs = {
    table: hasABoard ? _("Board") : _("Players"),
    ...(hasABoard && { players: _("Players") }),
    log: _("Log"),
    book: _("Rule book"),
  };
  const buttons = Object.entries(tabs).map(([tab, name]) => button(tab, () => turnTo(tab), name));
  const now = document.body.dataset.tab ?? "";
  fill(area("tabs"), ...buttons);
  document.body.classList.toggle("no-board", !hasABoard);
  turnTo(now in tabs ? now : "table");
});
