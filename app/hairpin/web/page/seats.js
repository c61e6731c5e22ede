// Picking a seat, or watching.

import { badge, button, html } from "./dom.js";
import { isMine, on, parts, send } from "./line.js";
import { close, isShowing, showSheet } from "./sheet.js";
import { _ } from "./words.js";

/** @param {number[]} seats */
export const sit = (seats) => send("Sit", { seats });

/** A tap takes a seat, or gives it up. Two players may share a device.
 * @param {() => void} then */
export function seatButtons(then = () => {}) {
  const seats = parts.frame?.seats ?? parts.room?.seats ?? [];
  const own = parts.you?.seats ?? [];
  return seats.map((seat, index) => {
    const holder = parts.room?.by[index];
    const isABot = seat.driver !== "person" && !isMine(index);
    const by = holder?.is_away ? _("{device}, away", { device: holder.name }) : holder?.name;
    const state = isMine(index) ? `✓ ${_("You")}` : isABot ? _("Bot") : (by ?? _("Free"));
    const pick = () => {
      sit(isMine(index) ? own.filter((each) => each !== index) : [...own, index]);
      then();
    };
    const words = [html("b", "", seat.name), html("small", "", state)];
    const made = button("seat", pick, badge(seats, index), ...words);
    made.ariaPressed = `${isMine(index)}`;
    made.disabled = isABot || (!isMine(index) && holder?.is_away === false);
    return made;
  });
}

export function showSeats() {
  const device = _("This device is “{name}”.", { name: parts.you?.name ?? "" });
  showSheet("seats", _("Pick your seat"), ...seatButtons(close), html("p", "muted", device));
}

on(["room", "you"], () => isShowing("seats") && showSeats());
