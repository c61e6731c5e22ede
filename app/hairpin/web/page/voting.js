// In a lesson: its caption, and a vote on each question for the class.

import { button, html } from "./dom.js";
import { send } from "./line.js";

/** What this page has voted for, and at which question. */
let cast = { at: "", guess: -1 };

/** @param {NonNullable<Parts["lesson"]>} lesson
 * @param {() => void} changed */
export function lessonPanel({ title, slide, caption, poll }, changed) {
  const at = `${title} ${slide} ${caption}`;
  if (cast.at !== at) cast = { at, guess: -1 };
  const guesses = (poll?.guesses ?? []).map((label, guess) => {
    const vote = () => {
      send("Vote", { guess });
      cast.guess = guess;
      changed();
    };
    const isShown = poll?.picked === guess || poll?.right[poll.picked ?? -1];
    const sign = isShown ? (poll?.right[guess] ? "✓ " : "✗ ") : "";
    const made = button("offer", vote, html("b", "", sign + label));
    made.ariaPressed = `${guess === cast.guess}`;
    made.disabled = poll?.picked !== null;
    return made;
  });
  return [
    html("div", "head", html("h2", "", caption)),
    html("div", "offers", ...guesses),
    html("p", "latest", poll?.why),
  ];
}
