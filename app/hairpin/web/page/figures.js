// Draws a scene's figures as SVG, as the window's painter does.

import { named, svg } from "./dom.js";
import { parts } from "./line.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
const LINE_HEIGHT = 1.2;
/** @type {Map<string, string>} */
const tinted = new Map();

/** From `#aarrggbb` to the order that CSS has.
 * @param {string | null} colour */
function css(colour) {
  return colour?.length === 9 ? `#${colour.slice(3)}${colour.slice(1, 3)}` : (colour ?? "none");
}

/** @param {Pose} pose */
export function transform([x, y, angle, scale]) {
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
}

/** @param {Piece} piece */
export function drawPiece({ figures, pose, opacity }) {
  const group = svg("g", { opacity }, ...figures.map((figure) => draw(figure, pose[2])));
  group.style.transform = transform(pose);
  return group;
}

/** @param {Piece[]} pieces */
export function drawPieces(pieces) {
  return [...pieces].sort((one, other) => one.layer - other.layer).map(drawPiece);
}

/** Figures that fit so many units round the origin.
 * @param {Figure[]} figures
 * @param {number} width */
export function picture(figures, width, height = width) {
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return svg("svg", { viewBox, class: "picture" }, ...figures.map((figure) => draw(figure, 0)));
}

/** @param {Face} face */
export function die({ colour, marks, name }) {
  /** @type {Figure} */
  const body = { rect: [-10, -10, 20, 20], radius: 4, fill: colour, stroke: "#55000000", width: 1 };
  const drawn = named(name, picture([body, ...marks], 22));
  drawn.classList.add("die");
  drawn.setAttribute("role", "img");
  return drawn;
}

/** @param {Figure} figure
 * @param {number} turned */
function draw(figure, turned) {
  if ("text" in figure) return label(figure, turned);
  if ("art" in figure) {
    const href = art(figure.art.join("/"), css(figure.tint));
    return svg("image", { href, ...box(figure.rect), preserveAspectRatio: "none" });
  }
  const pen = { stroke: css(figure.stroke), "stroke-width": figure.width };
  if ("dash" in figure) {
    const dashes = figure.dash ? { "stroke-dasharray": figure.dash } : undefined;
    return svg("polyline", { points: figure.points.join(" "), fill: "none", ...pen, ...dashes });
  }
  const paint = { fill: css(figure.fill), ...pen };
  if ("points" in figure) return svg("polygon", { points: figure.points.join(" "), ...paint });
  if ("rect" in figure) return svg("rect", { ...box(figure.rect), rx: figure.radius, ...paint });
  return svg("circle", { cx: figure.at[0], cy: figure.at[1], r: figure.radius, ...paint });
}

/** @param {Rect} rect */
function box([x, y, width, height]) {
  return { x, y, width, height };
}

/** As an image, art can run no script and fetch nothing.
 * @param {string} path
 * @param {string} tint */
function art(path, tint) {
  if (!tinted.has(path + tint)) {
    const source = (parts[`art/${path}`] ?? "")
      .replaceAll("currentColor", tint)
      .replace(/<svg (?![^>]*preserveAspectRatio)/, '<svg preserveAspectRatio="none" ');
    tinted.set(path + tint, `data:image/svg+xml,${encodeURIComponent(source)}`);
  }
  return tinted.get(path + tint) ?? "";
}

/** @param {Label} figure
 * @param {number} turned */
function label(figure, turned) {
  const weight = figure.bold ? 600 : 400;
  const [lines, size] = fit(figure, weight);
  const spans = lines.map((line, row) =>
    svg("tspan", { x: 0, y: (row - (lines.length - 1) / 2) * size * LINE_HEIGHT }, line),
  );
  const transform = `translate(${figure.at}) rotate(${-turned})`;
  const type = { "font-size": size, "font-weight": weight, fill: css(figure.colour) };
  return svg("text", { transform, ...type }, ...spans);
}

/** The lines, and their size. With a room, a text wraps and shrinks until it fits.
 * @param {Label} figure
 * @param {number} weight
 * @returns {[string[], number]} */
function fit({ text, size, room }, weight) {
  if (!room) return [text.split("\n"), size];
  ruler.font = `${weight} 20px Inter, system-ui`;
  for (let tried = size; ; tried *= 0.9) {
    const fits = (/** @type {string} */ line) =>
      (ruler.measureText(line).width * tried) / 20 <= room[0];
    const lines = text.split("\n").flatMap((paragraph) => wrap(paragraph, fits));
    const rows = Math.max(Math.floor(room[1] / tried / LINE_HEIGHT), 1);
    if (lines.length <= rows && lines.every(fits)) return [lines, tried];
    if (tried < size * 0.6) {
      const shown = lines.slice(0, rows);
      return [rows < lines.length ? `${shown.join("\n")}…`.split("\n") : shown, tried];
    }
  }
}

/** @param {string} text
 * @param {(line: string) => boolean} fits */
function wrap(text, fits) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
