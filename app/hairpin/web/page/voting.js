// In a lesson: its caption, and a vote on each question for the class.

import { button, html } from "./dom.js";
import { parts, recall, remember, send } from "./line.js";
import { _ } from "./words.js";

/** This device's latest vote, and whether it was right at each question. It outlasts a reload.
 * @returns {{token?: string, at: string, guess: number, marks: Record<string, boolean>}} */
function ballot() {
  const kept = JSON.parse(recall("ballot") || "{}");
  const token = parts.you?.token;
  return token && kept.token === token ? kept : { token, at: "", guess: -1, marks: {} };
}

export function score() {
  const marks = Object.values(ballot().marks);
  const fields = { right: marks.filter(Boolean).length, votes: marks.length };
  return marks.length > 0 && _("Right answers: {right} of {votes}", fields);
}

/** @param {NonNullable<Parts["lesson"]>} lesson
 * @param {() => void} changed */
export function lessonPanel({ title, slide, caption, poll }, changed) {
  const [at, cast] = [`${title} ${slide} ${caption}`, ballot()];
  const keep = () => remember("ballot", JSON.stringify(cast));
  if (cast.at !== at) [cast.at, cast.guess] = [at, -1];
  if (poll?.is_answered && cast.guess >= 0) cast.marks[at] = !!poll.right[cast.guess];
  keep();
  const guesses = (poll?.guesses ?? []).map((label, guess) => {
    const vote = () => {
      send("Vote", { guess });
      cast.guess = guess;
      keep();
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
    html("p", "latest", score()),
  ];
}
