// What interrupts nothing: a passing message, a lost line, and the call when it is your turn.

import { area } from "./dom.js";
import { line, on, parts } from "./line.js";
import { _ } from "./words.js";

let fading = 0;
let wasAsked = false;
/** @type {AudioContext | undefined} */
let speaker;

/** @param {string | undefined} text */
export function notify(text) {
  const notice = area("notice");
  // An open sheet lies over all the rest of the page.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.textContent = text ?? "";
  clearTimeout(fading);
  if (text) fading = setTimeout(() => notify(""), 2500 + 40 * text.length);
}

/** A browser allows neither a buzz nor a sound until the page has been touched. */
function call() {
  if (!speaker) return;
  navigator.vibrate?.([90, 60, 90]);
  for (const [index, frequency] of [660, 880].entries()) {
    const at = speaker.currentTime + index * 0.13;
    const [tone, volume] = [new OscillatorNode(speaker, { frequency }), new GainNode(speaker)];
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.3);
    tone.connect(volume).connect(speaker.destination);
    tone.start(at);
    tone.stop(at + 0.3);
  }
}

addEventListener("click", () => {
  speaker ??= new AudioContext();
  speaker.resume();
});
on(["notice"], () => notify(parts.notice?.text));
on(["line"], () => {
  area("offline").textContent = line.isUp || line.farewell ? "" : _("Reconnecting…");
});
on(["next", "room"], () => {
  const { next, frame, room } = parts;
  if (frame?.event) return;
  if (next?.Ask && !wasAsked) call();
  wasAsked = !!next?.Ask;
  document.title = [wasAsked && _("Your turn"), room?.title, "Hairpin"].filter(Boolean).join(" · ");
  area("spoken").textContent = next?.Ask?.sentence ?? next?.Ended?.verdict ?? "";
});
