// The way in: a code if there is no link, then a seat, then the game.

import "./board.js";
import "./dashboards.js";
import "./log.js";
import "./question.js";
import { area, badge, button, fill, html, named } from "./dom.js";
import { connect, line, on, parts, recall, remember, send } from "./line.js";
import { seatButtons, showSeats } from "./seats.js";
import { close } from "./sheet.js";
import { score } from "./voting.js";
import { _, language } from "./words.js";

const logo = Object.assign(html("img"), { src: "logo.svg", alt: "" });
const [heading, who] = [html("h1"), button("who", showSeats)];
const undo = button("link", () => send("Undo"), _("Undo"));
let stage = "";

/** Whether this device has picked a seat, or chosen to watch. */
const isWatching = () => recall("inside") === parts.you?.token;

function watch() {
  remember("inside", parts.you?.token ?? "");
  showTheStage();
}

function showTheStage() {
  const { you, room, frame } = parts;
  if (you?.seats.length) remember("inside", you.token);
  const inside = frame && (parts.lesson || isWatching()) ? "game" : "lobby";
  const [before, now] = [
    stage,
    line.farewell ? `door ${line.farewell} ${line.code}` : you && inside,
  ];
  if (!now || (now === before && now !== "lobby")) return;
  stage = now;
  document.body.dataset.stage = now.split(" ")[0];
  if (now !== "game") close();
  if (line.farewell) fill(area("lobby"), logo, html("h1", "", "Hairpin"), ...door());
  else if (now === "lobby") {
    const hasSeats = !!room?.seats.length;
    fill(
      area("lobby"),
      logo,
      html("h1", "", room?.title || "Hairpin"),
      hasSeats && html("h2", "", _("Pick your seat")),
      ...seatButtons(),
      hasSeats && !isWatching() && button("", watch, _("Just watch")),
      !frame && score() && html("h2", "", score()),
      !frame && html("p", "muted", _("Waiting for the game…")),
    );
  } else fill(area("lobby"));
}

function door() {
  const typed = line.code ? _("That code is wrong, or too old. Ask for a new one.") : "";
  /** @type {Record<number, string>} */
  const reasons = {
    4002: _("No more devices can join this game."),
    4003: _("This device has been removed from the game."),
    4004: _("Sharing has stopped."),
  };
  const ask = _("Type the code that Hairpin shows.");
  const input = named(ask, html("input", "code"));
  const join = Object.assign(html("button", "primary", _("Join")), { type: "submit" });
  const form = html("form", "", input, join);
  Object.assign(input, { inputMode: "numeric", maxLength: 8, required: true, autocomplete: "off" });
  form.onsubmit = (event) => {
    event.preventDefault();
    connect(input.value);
  };
  return [html("p", "bad", reasons[line.farewell] ?? typed), html("p", "", ask), form];
}

function showTheTop() {
  const { frame, you, room, allowed } = parts;
  const seats = (you?.seats ?? []).filter((seat) => frame?.seats[seat]);
  const badges = seats.map((seat) => badge(frame?.seats ?? [], seat));
  fill(heading, html("b", "", room?.title), ` ${parts.lesson?.title ?? frame?.heading ?? ""}`);
  named(_("Pick your seat"), fill(who, ...(badges.length ? badges : [_("Watching")])));
  who.hidden = !!parts.lesson;
  undo.hidden = !seats.length || who.hidden;
  undo.disabled = !allowed?.undo;
}

document.documentElement.lang = language;
fill(area("top"), who, heading, undo);
on(["line", "you", "room", "frame"], showTheStage);
on(["you", "room", "frame", "allowed"], showTheTop);
connect();
