// The end of a game: the podium, and giving the places of one on a real table.

import { area, badge, button, coloured, fill, html } from "./dom.js";
import { picture } from "./figures.js";
import { on, parts, send } from "./line.js";
import { close, showSheet } from "./sheet.js";
import { _, ordinal } from "./words.js";

/** @param {Ended} ended
 * @param {Seat[]} seats */
function podium({ verdict, places, mascots, awards, tallies, score }, seats) {
  const order = [...places.keys()].sort((one, other) => places[one] - places[other]);
  const steps = [order[1], order[0], ...order.slice(2)].flatMap((seat) => {
    if (seat === undefined) return [];
    const cup = places[seat] === 1 && Object.assign(html("img"), { src: "trophy.svg", alt: "" });
    const step = coloured(seats[seat], html("div", "step", ordinal(places[seat]), cup));
    step.style.setProperty("--height", `${0.6 ** (places[seat] - 1)}`);
    const mascot = mascots[seat]?.length > 0 && picture(mascots[seat], 74, 34);
    return [html("div", "", html("b", "", seats[seat].name), mascot, step)];
  });
  const plates = awards.map(([title, seat, feat]) =>
    html("p", "award", badge(seats, seat), html("b", "", title), html("small", "", feat)),
  );
  const rows = [...(score ? [score] : []), ...Object.entries(tallies)].map(([heading, counts]) => {
    const cells = order.map((at) => html("td", "", `${counts[at] ?? "–"}`));
    return html("tr", heading === score?.[0] ? "score" : "", html("th", "", heading), ...cells);
  });
  const heads = html("tr", "", html("td"), ...order.map((at) => html("th", "", badge(seats, at))));
  const table = rows.length > 0 && html("table", "", heads, ...rows);
  return [html("h2", "", verdict), html("div", "steps", ...steps), ...plates, table];
}

export function askForThePlaces() {
  const { seats, places } = parts.frame ?? { seats: [], places: [] };
  const ask = (/** @type {number[]} */ named) => {
    const rank = (/** @type {number} */ seat) =>
      named.includes(seat) ? named.indexOf(seat) - seats.length : places[seat];
    const all = [...places.keys()].sort((one, other) => rank(one) - rank(other));
    const given = places.map((_p, seat) => 1 + all.filter((o) => rank(o) < rank(seat)).length);
    const finish = () => {
      send("Finish", { places: given });
      close();
    };
    const row = (/** @type {number} */ seat) => {
      const pick = () => ask([...named.filter((each) => each !== seat), seat]);
      const words = html("b", "", `${ordinal(given[seat])} · ${seats[seat].name}`);
      return button("seat", pick, badge(seats, seat), words);
    };
    const place = ordinal(Math.min(named.length + 1, places.length));
    const sentence = _("The places: take these, or say who is {place}.", { place });
    showSheet(
      "places",
      sentence,
      ...all.map(row),
      button("primary", finish, _("Finish like this")),
    );
  };
  ask([]);
}

on(["next"], () => {
  const ended = parts.next?.Ended;
  document.body.classList.toggle("over", !!ended);
  fill(area("podium"), ...(ended && parts.frame ? podium(ended, parts.frame.seats) : []));
});
