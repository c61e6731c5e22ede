// Answers that are not one button: a number on a slider, and what real dice showed.

import { within } from "./camera.js";
import { answer, choice, peek, relist } from "./choice.js";
import { button, html, named } from "./dom.js";
import { die } from "./figures.js";
import { parts } from "./line.js";
import { _ } from "./words.js";

/** @param {Slider} slider */
export function amount({ low, high, value }) {
  const [input, shown] = [named(parts.next?.Ask?.sentence ?? "", html("input")), html("output")];
  const set = (/** @type {number} */ number) => {
    choice.amount = within(number, low, high);
    input.value = shown.value = `${choice.amount}`;
    peek();
  };
  const nudge = (/** @type {number} */ by) => () => set(input.valueAsNumber + by);
  Object.assign(input, { type: "range", min: low, max: high, oninput: nudge(0) });
  set(choice.amount ?? value);
  const confirm = () => answer("Enter", { value: choice.amount });
  return [
    html("div", "amount", button("", nudge(-1), "−"), input, button("", nudge(1), "+"), shown),
    button("primary", confirm, _("Confirm")),
  ];
}

/** One tap a die. The last answers the throw.
 * @param {DiceToEnter} dice
 * @param {HTMLElement[]} others Buttons that stand in for the dice. */
export function dice({ count, sides }, others) {
  const [faces, entered] = [new Map(sides), choice.faces ?? []];
  const left = count - entered.length;
  const add = (/** @type {(string | number)[]} */ more) => {
    if (more.length === left) answer("Enter", { value: [...entered, ...more] });
    else relist({ faces: [...entered, ...more] });
  };
  const isNumbered = sides.every(([id]) => typeof id === "number");
  const buttons = [...faces].map(([id, face]) => {
    const plain = sides.flatMap(([side], index) => (side === id ? [index + 1] : []));
    const name = !isNumbered && html("span", "", face.name, html("small", "", plain.join(" ")));
    return button("offer face", () => add([id]), die(face), name);
  });
  const alike = () => add(Array(left).fill(entered.at(-1)));
  const slots = Array.from({ length: count }, (_each, index) => {
    const face = faces.get(entered[index]);
    return html("span", face ? "" : "unknown", face ? die(face) : "?");
  });
  const rest = button("offer", alike, _("The rest alike"));
  rest.disabled = !entered.length;
  // Nothing comes or goes as the dice are entered, so each face stays under the finger.
  return [
    count > 1 && html("div", "tray", ...slots),
    html("div", "offers", ...others, count > 2 && rest),
    html("div", "offers faces", ...buttons),
  ];
}
