// The board: its pieces, what can be chosen on it, and what the marked offer would do.

import { Camera, distance, within } from "./camera.js";
import { choice, isLit, mark, offers, tap, watchers } from "./choice.js";
import { area, button, fill, html, isStill, named, svg } from "./dom.js";
import { drawPiece, drawPieces, transform } from "./figures.js";
import { on, parts } from "./line.js";
import { notify } from "./notices.js";
import { _ } from "./words.js";

const A_FINGER = 22;
const VEHICLES = 3;
const SMALL = 700;

// The ground has a layer of its own, so that what moves does not have it drawn again.
const ground = svg("svg");
const [marks, lights, pieces, preview] = [svg("g"), svg("g"), svg("g"), svg("g")];
const above = svg("svg", {}, marks, lights, pieces, preview);
const pins = html("div", "pins");
const glass = named(_("Board"), html("div", "glass", ground, above, pins));
const camera = new Camera(glass, look, point);
const corners = svg("path", { d: "M1 7V1h6M13 1h6v6M19 13v6h-6M7 19H1v-6" });
const whole = named(
  _("Fit the whole board in the window, or go back to the action"),
  button("fit", toggleTheWhole, svg("svg", { viewBox: "0 0 20 20" }, corners)),
);
/** @type {Map<Piece, SVGGElement>} */
let drawn = new Map();
/** @type {Note[]} */
let notes = [];
let showsAll = false;
/** @type {Pose | undefined} */
let lastMoved;

glass.role = "img";
fill(area("board"), glass, whole);

function look() {
  if (!camera.view.scale || !glass.clientHeight) return;
  const [left, top] = camera.rect;
  for (const layer of [ground, above]) layer.setAttribute("viewBox", camera.rect.join(" "));
  fill(pins);
  /** @type {number[]} */
  const rows = [];
  for (const { at, text, tone } of notes) {
    const pin = pins.appendChild(html("span", `pin tone-${tone}`, text));
    const [x, y] = [(at[0] - left) * camera.view.scale, (at[1] - top) * camera.view.scale];
    let row = within(y - 14, 4, glass.clientHeight - 32);
    while (rows.some((other) => Math.abs(other - row) < 26)) row += y < 150 ? 9 : -9;
    rows.push(row);
    const room = glass.clientWidth - pin.offsetWidth - 4;
    pin.style.translate = `${within(x - pin.offsetWidth / 2, 4, room)}px ${row}px`;
  }
}

function follow() {
  if (!parts.scene) return;
  const part = parts.scene.focus ?? parts.scene.bounds;
  const at = parts.next?.Ask?.at;
  const points = [
    ...offers().flatMap((o) => (isLit(o) ? o.places.flat() : [])),
    ...(at ? [at] : []),
  ];
  const isClose = (glass.clientWidth < SMALL || camera.isByHand) && points.length > 0;
  camera.bounds = parts.scene.bounds;
  if (showsAll) camera.show(camera.bounds);
  else if (isClose) camera.show(around(points, part));
  else if (!camera.isByHand && !(parts.frame?.event && camera.view.scale && !parts.scene.focus)) {
    const isTooWide = glass.clientWidth < SMALL && parts.scene.focus && !parts.lesson;
    camera.show(isTooWide && lastMoved ? square(part, lastMoved) : part);
  }
}

/** The part of a long strip that is round a point.
 * @param {Rect} strip
 * @param {Pose} pose
 * @returns {Rect} */
function square([left, top, width, height], [x]) {
  const side = Math.min(width, height * 1.2);
  return [within(x - side / 2, left, left + width - side), top, side, height];
}

function toggleTheWhole() {
  showsAll = !showsAll && !camera.isByHand;
  camera.isByHand = false;
  follow();
}

/** A close look at some points, unless the usual view is closer.
 * @param {Point[]} points
 * @param {Rect} usual
 * @returns {Rect} */
function around(points, usual) {
  const margin = Math.min(usual[2], usual[3]) / 8;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const size = Math.max(high - low + 2 * margin, 7 * margin);
    return [(low + high - size) / 2, size];
  });
  return width > usual[2] ? usual : [left, top, width, height];
}

/** A mouse marks the offer that it is over. A tap takes it, or else names the piece there.
 * @param {Point} at
 * @param {PointerEvent} event */
function point(at, event) {
  const reach = event.pointerType === "touch" ? A_FINGER / camera.view.scale : 0;
  const away = (/** @type {Offer} */ offer) => distance(offer.anchor ?? at, at);
  const placed = offers().filter((offer) => offer.places.length);
  const under = placed.filter((offer) => offer.places.some((place) => holds(place, at)));
  const near = under.length ? under : placed.filter((each) => isLit(each) && away(each) < reach);
  const offer = near.sort((one, other) => away(one) - away(other))[0];
  if (event.type === "pointermove") {
    if (offer && offer !== choice.marked) mark(offer);
  } else if (offer) tap(offer);
  else {
    const all = [...(parts.ground ?? []), ...drawn.keys()].reverse();
    notify(all.find((piece) => piece.name && holds(piece.outline, from(piece.pose, at)))?.name);
  }
}

/** A point of the board, as seen from a pose.
 * @param {Pose} pose
 * @param {Point} at
 * @returns {Point} */
function from([x, y, angle, scale], at) {
  const matrix = new DOMMatrix().translate(x, y).rotate(angle).scale(scale).inverse();
  const own = matrix.transformPoint({ x: at[0], y: at[1] });
  return [own.x, own.y];
}

/** @param {Point[]} outline
 * @param {Point} point */
function holds(outline, [x, y]) {
  const crossed = outline.filter(([ax, ay], index) => {
    const [bx, by] = outline.at(index - 1) ?? [ax, ay];
    return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

function showPieces() {
  const before = new Map([...drawn.keys()].map((piece) => [piece.id, piece]));
  const now = (parts.pieces ?? []).flatMap((id) => parts[`piece/${id}`] ?? []);
  const fresh = now.filter((piece) => !drawn.has(piece));
  drawn = new Map(now.map((piece) => [piece, drawn.get(piece) ?? drawPiece(piece)]));
  fill(pieces, ...drawn.values());
  const vehicles = now.filter((piece) => piece.layer === VEHICLES && piece.name);
  named([_("Board"), ...vehicles.map((piece) => piece.name)].join(". "), glass);
  const moved = vehicles.find((piece) => `${before.get(piece.id)?.pose}` !== `${piece.pose}`);
  lastMoved = moved?.pose ?? lastMoved;
  if (moved) follow();
  if (!isStill()) for (const piece of fresh) move(piece, before.get(piece.id));
}

/** Along the path that the event gives it, or else straight from where it was.
 * @param {Piece} piece
 * @param {Piece | undefined} was */
function move(piece, was) {
  const cues = parts.frame?.event?.cues ?? [];
  const drives = cues.flatMap((cue) => ("path" in cue && cue.piece === piece.id ? [cue] : []));
  const path = [...(was ? [was.pose] : []), ...drives.flatMap((drive) => drive.path), piece.pose];
  if (new Set(path.map(String)).size < 2) return;
  let angle = path[0][2];
  const frames = path.map(([x, y, heading, scale]) => {
    angle = heading + 360 * Math.round((angle - heading) / 360);
    return { transform: transform([x, y, angle, scale]) };
  });
  const seconds = drives.reduce((sum, drive) => sum + drive.seconds, 0) || 0.35;
  drawn.get(piece)?.animate(frames, { duration: 1000 * seconds, easing: "ease-in-out" });
}

function showOffers() {
  const { marked } = choice;
  const ask = parts.next?.Ask;
  const lit = offers().filter((offer) => isLit(offer) || (offer === marked && !offer.refusal));
  const light = (/** @type {Offer} */ offer) => {
    const state = offer === marked ? "marked" : offer.faint ? "faint" : "";
    const places = offer.places.map((place) => svg("polygon", { points: place.join(" ") }));
    return svg("g", { class: `light tone-${offer.tone} ${state}` }, ...places);
  };
  const peeked = ask?.slider || parts.peek?.offer === marked?.id ? parts.peek : undefined;
  const shown = [peeked, marked && parts[`risks/${marked.id}`]].flatMap((of) => of?.preview ?? []);
  const flashes = (parts.frame?.event?.cues ?? []).flatMap((cue) => ("text" in cue ? [cue] : []));
  fill(lights, ...lit.map(light));
  fill(preview, ...drawPieces(shown.flatMap((each) => each.pieces)));
  notes = [...flashes, ...(ask?.notes ?? []), ...shown.flatMap((each) => each.notes)];
  notes = notes.filter((note) => note.text);
  look();
}

on(["ground"], () => fill(ground, ...drawPieces(parts.ground ?? [])));
on(["pieces", "piece"], showPieces);
on(["peek", "risks", "frame"], showOffers);
on(["scene"], () => {
  glass.style.background = parts.scene?.cloth ?? "";
  follow();
});
watchers.marked.push(showOffers);
watchers.listed.push(() => {
  fill(marks, ...drawPieces(parts.next?.Ask?.marks ?? []));
  follow();
});
new ResizeObserver(() => {
  look();
  follow();
}).observe(glass);
