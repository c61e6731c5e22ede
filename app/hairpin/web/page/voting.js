// In a lesson: its caption, and a vote on each question for the class.

import { button, html } from "./dom.js";
import { send } from "./line.js";
import { _ } from "./words.js";

/** What this page has voted for, and at which question. */
let cast = { at: "", guess: -1 };
/** Whether it was right, at each question that it has voted on.
 * @type {Map<string, boolean>} */
const marks = new Map();

/** @param {NonNullable<Parts["lesson"]>} lesson
 * @param {() => void} changed */
export function lessonPanel({ title, slide, caption, poll }, changed) {
  const at = `${title} ${slide} ${caption}`;
  if (cast.at !== at) cast = { at, guess: -1 };
  if (poll?.is_answered && cast.guess >= 0) marks.set(at, !!poll.right[cast.guess]);
  const right = [...marks.values()].filter(Boolean).length;
  const score = _("Right answers: {right} of {votes}", { right, votes: marks.size });
  const guesses = (poll?.guesses ?? []).map((label, guess) => {
    const vote = () => {
      send("Vote", { guess });
      cast.guess = guess;
      changed();
    };
    const isShown = poll?.picked === guess || poll?.is_answered;
    const [verdict, sign] = poll?.right[guess] ? ["right", "✓"] : ["wrong", "✗"];
    const isMine = guess === cast.guess && poll?.picked !== null;
    const made = button(
      `offer guess ${isShown ? verdict : ""}`,
      vote,
      !!isShown && html("span", "verdict", sign),
      html("b", "", label),
      isMine && html("small", "", _("Your answer")),
    );
    made.ariaPressed = `${guess === cast.guess}`;
    made.disabled = poll?.picked !== null;
    return made;
  });
  return [
    html("div", "head", html("h2", "", caption)),
    html("div", "offers guesses", ...guesses),
    html("p", "latest", poll?.why),
    html("p", "latest score", marks.size > 0 && score),
  ];
}
