// How far this page has got with its question. The board, dashboards and buttons all share it.

import { area } from "./dom.js";
import { on, parts, send } from "./line.js";

export const BAD = 3;
const PEEKS_EVERY = 70;
const DOUBLE_TAP = 400;
const A_FINGER = 24;

export const choice = {
  /** The lists of further offers that have been opened, by the offers' ids. */
  trail: /** @type {number[]} */ ([]),
  /** The offer that is previewed. A second tap takes it. */
  marked: /** @type {Offer | undefined} */ (undefined),
  isTapped: false,
  /** Real dice so far, once they are being entered one by one. */
  faces: /** @type {(string | number)[] | undefined} */ (undefined),
  amount: /** @type {number | undefined} */ (undefined),
  /** Until the host replies, another tap does nothing. */
  isSent: false,
};
export const OVERRULES = -2;

/** @type {{listed: (() => void)[], marked: (() => void)[]}} */
export const watchers = { listed: [], marked: [] };
let asked = "";
let peeking = 0;

// The browser's own count of clicks starts again when the button under the finger is replaced.
let last = { time: 0, x: 0, y: 0, isDouble: false };
addEventListener(
  "click",
  ({ timeStamp: time, x, y, detail }) => {
    const isNear = Math.hypot(x - last.x, y - last.y) < A_FINGER;
    last = { time, x, y, isDouble: detail > 0 && isNear && time - last.time < DOUBLE_TAP };
  },
  true,
);

/** The offer whose further offers are open, if any. */
export function opened() {
  const ask = parts.next?.Ask;
  /** @type {{label: string, more: Offer[]} | undefined} */
  let last;
  for (const id of choice.trail) {
    const overrules = { label: ask?.sentence ?? "", more: ask?.overrules ?? [] };
    last = id === OVERRULES ? overrules : (last?.more ?? ask?.offers)?.find((o) => o.id === id);
  }
  return last;
}

export const offers = () => opened()?.more ?? parts.next?.Ask?.offers ?? [];

/** @param {string | undefined} slot */
export const offerFor = (slot) => offers().find((offer) => offer.slots.includes(slot ?? ""));

/** @param {Offer | undefined} offer */
export const isLit = (offer) => !!offer && !offer.refusal && !offer.quiet;

/** @param {Partial<typeof choice>} change */
export function relist(change) {
  Object.assign(choice, change);
  choice.marked = offers().find((offer) => offer.marked);
  for (const show of watchers.listed) show();
  mark(choice.marked);
}

/** @param {Offer | undefined} offer */
export function mark(offer, isTapped = false) {
  Object.assign(choice, { marked: offer, isTapped });
  peek();
  for (const show of watchers.marked) show();
}

/** Ask for the preview, but no oftener than the host allows. */
export function peek() {
  if (peeking) return;
  peeking = setTimeout(() => {
    const slider = parts.next?.Ask?.slider;
    const offer = slider ? (choice.amount ?? slider.value) : choice.marked?.id;
    if (offer !== undefined && parts.next?.Ask) send("Peek", { offer });
    peeking = 0;
  }, PEEKS_EVERY);
}

/** A finger cannot hover, so one tap first shows a move on the board, a danger, or a tile's words.
 * @param {Offer} offer */
export function tap(offer, isATile = false) {
  if (offer.deliberate && last.isDouble) return;
  const isShownFirst = !offer.more.length && (offer.places.length || offer.tone === BAD || isATile);
  if (offer.refusal || (isShownFirst && offer !== choice.marked)) mark(offer, true);
  else if (offer.more.length) {
    send("Peek", { offer: offer.id });
    relist({ trail: [...choice.trail, offer.id] });
  } else answer("Choose", { offer: offer.id });
}

/** @param {string} command
 * @param {object} fields */
export function answer(command, fields = {}) {
  if (choice.isSent) return;
  [choice.isSent, asked] = [true, ""];
  area("question").ariaBusy = "true";
  send(command, fields);
}

// The same question may come again, as when someone changes a counter. What is half done stays.
on(["next", "notice", "line"], () => {
  const ask = parts.next?.Ask;
  const asks = JSON.stringify([ask?.sentence, ask?.offers.map((offer) => offer.label)]);
  if (ask && asks !== asked) {
    asked = asks;
    Object.assign(choice, { trail: [], faces: undefined, amount: undefined });
  }
  relist({ isSent: false });
});
