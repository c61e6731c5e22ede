// Makes elements. A string is always put in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @template {Element} E
 * @param {E} parent
 * @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return parent;
}

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children */
export function html(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  return fill(element, ...children);
}

/** @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return fill(element, ...children);
}

/** @param {string} classes
 * @param {(event: MouseEvent) => void} act
 * @param {Child[]} children */
export function button(classes, act, ...children) {
  const element = html("button", classes, ...children);
  element.type = "button";
  element.onclick = act;
  return element;
}

/** @template {Element} E
 * @param {string} name What a screen reader calls it.
 * @param {E} element */
export function named(name, element) {
  element.setAttribute("aria-label", name);
  return element;
}

/** @param {string} id */
export function area(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Give an element a player's colour, and the ink that reads best on it.
 * @template {HTMLElement} E
 * @param {Seat | undefined} seat
 * @param {E} element */
export function coloured(seat, element) {
  const level = (/** @type {number} */ at) =>
    (Number.parseInt(seat?.colour.slice(at, at + 2) ?? "0", 16) / 255) ** 2.2;
  const isLight = 0.2126 * level(1) + 0.7152 * level(3) + 0.0722 * level(5) > 0.19;
  element.style.setProperty("--player", seat?.colour ?? "var(--line)");
  element.style.setProperty("--on-player", isLight ? "#16181d" : "#ffffff");
  return element;
}

/** A player's number, in their colour.
 * @param {Seat[]} seats
 * @param {number} index */
export function badge(seats, index) {
  return coloured(seats[index], html("span", "badge", `${index + 1}`));
}

/** Whether the browser's user has asked for less motion. */
export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
