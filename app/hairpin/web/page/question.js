// The turn panel: it puts this player's question, or tells what is happening.

import { showRule } from "./book.js";
import * as choosing from "./choice.js";
import { answer, choice, offers, relist } from "./choice.js";
import { area, badge, button, coloured, fill, html } from "./dom.js";
import { amount, dice } from "./entering.js";
import { die, picture } from "./figures.js";
import { isMine, on, parts, send } from "./line.js";
import { askForThePlaces } from "./podium.js";
import { sit } from "./seats.js";
import { turnTo } from "./tabs.js";
import { lessonPanel } from "./voting.js";
import { _ } from "./words.js";

const panel = area("question");
/** @type {Map<Offer, [HTMLElement, HTMLElement]>} */
const buttons = new Map();

function show() {
  const { frame, next } = parts;
  if (!frame) return;
  if (parts.lesson) {
    const isOpen = parts.lesson.poll?.picked === null;
    coloured(undefined, panel).className = isOpen ? "asking" : "";
    const [caption, ...rest] = lessonPanel(parts.lesson, show);
    fill(panel, caption, !!parts.lesson.poll && tray(parts.dice ?? []), ...rest);
    return;
  }
  const ask = next?.Ask;
  const seat = ask?.seat ?? next?.Ended?.winner ?? frame.active;
  const isStale = ask?.to_enter || next?.Ended || (next && frame.thrower !== seat);
  const hadFocus = panel.contains(document.activeElement);
  const sentence = html("h2", "", ask ? (choosing.opened()?.label ?? ask.sentence) : news(frame));
  const head = html("div", "head", seat !== null && badge(frame.seats, seat), sentence);
  head.onclick = () => turnTo("table");
  buttons.clear();
  coloured(frame.seats[seat ?? -1], panel).className = ask ? "asking" : "";
  panel.ariaBusy = `${choice.isSent}`;
  fill(
    panel,
    !!ask?.recap && html("p", "recap", ask.recap),
    !!ask && !!parts.latest && html("p", "latest", parts.latest),
    head,
    tray(ask?.dice.length ? ask.dice : isStale ? [] : (parts.dice ?? [])),
    ...(ask ? answers(ask) : [latest(), vacancy(frame)]),
    html("div", "links", ...links(ask, frame), legend(ask)),
  );
  if (hadFocus) panel.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {Frame} frame */
function news({ event, seats, active }) {
  if (parts.next?.Stuck) {
    return _("Nobody has had a choice for a long time. This game may never end.");
  }
  const waiting = active !== null && _("Waiting for {name}…", { name: seats[active].name });
  return event?.story || parts.next?.Ended?.verdict || waiting || "…";
}

function latest() {
  const holder = parts.room?.by[parts.next?.Waiting?.seat ?? -1];
  const away = holder?.is_away && _("{device}, away", { device: holder.name });
  const last = parts.latest || parts[`told/${parts.log?.length ?? 0}`]?.text;
  const text = parts.next?.Waiting && last;
  return html("p", "latest", away || text);
}

/** Whoever is only watching may take the seat that the game is waiting for.
 * @param {Frame} frame */
function vacancy({ seats }) {
  const seat = parts.next?.Waiting?.seat ?? -1;
  const isFree = seats[seat]?.driver === "person" && !parts.room?.by[seat];
  if (!isFree || parts.you?.seats.length || matchMedia("(min-width: 1200px)").matches) return null;
  return button("", () => sit([seat]), _("Take this seat"));
}

/** @param {Die[]} thrown */
function tray(thrown) {
  const dice = thrown.map(({ face, spent, slot }) => {
    const offer = choosing.offerFor(slot);
    const classes = `${spent ? "spent" : ""} ${choosing.isLit(offer) ? "lit" : ""}`;
    return offer
      ? button(classes, () => choosing.tap(offer), die(face))
      : html("span", classes, die(face));
  });
  return dice.length > 0 && html("div", "tray", ...dice);
}

/** @param {Ask} ask */
function answers(ask) {
  const isOpen = choice.trail.length > 0;
  if (ask.slider && !isOpen) return amount(ask.slider);
  const listed = offers().filter((offer) => offer.listed);
  const toEnter = isOpen ? null : ask.to_enter;
  if (toEnter && (toEnter.first || choice.faces)) {
    const others = (toEnter.first ? listed : listed.slice(-1)).map((offer) => offerButton(offer));
    for (const other of others) other.disabled = !!choice.faces?.length;
    return dice(toEnter, others);
  }
  const isBrief = listed.every((o) => o.label.length < 4 || !o.detail) && listed.length > 6;
  const isTiles = listed.length > 10 && listed.some((offer) => offer.picture.length);
  const each = toEnter && button("offer wide", () => relist({ faces: [] }), _("Each die…"));
  const look = isTiles ? "tiles" : isBrief ? "brief" : listed.length > 6 ? "many" : "";
  const made = listed.map((offer) => offerButton(offer, isTiles));
  const grid = html("div", `offers ${look}`, ...made, each);
  if (isTiles) {
    // Two rows, as in the window, where left is on the left.
    const columns = Math.ceil(listed.length / 2);
    grid.style.setProperty("--columns", `${columns}`);
    made[listed.length - columns].style.gridColumn = "1";
  }
  return [grid];
}

/** @param {Offer} offer */
function offerButton(offer, isATile = false) {
  const small = html("small");
  const image = offer.face
    ? die(offer.face)
    : offer.picture.length > 0 && picture(offer.picture, 40);
  const size = offer.large ? "large" : offer.label.length > 4 ? "wide" : "";
  const made = button(
    `offer tone-${offer.tone} ${size}`,
    () => choosing.tap(offer, isATile),
    image,
    html("span", "", html("b", "", offer.label), small),
  );
  if (isATile) made.ariaLabel = offer.label;
  made.ariaDisabled = offer.refusal && "true";
  made.onpointermove = (event) =>
    event.pointerType === "mouse" && offer !== choice.marked && choosing.mark(offer);
  made.onfocus = () => made.matches(":focus-visible") && choosing.mark(offer);
  buttons.set(offer, [made, small]);
  return made;
}

/** @param {Offer} offer */
function smallPrint(offer) {
  const risks = parts[`risks/${offer.id}`]?.words;
  return [offer.rating, offer.detail, risks].filter(Boolean).join(" · ");
}

/** In place, since a button that is replaced under a finger loses its tap. */
function showTheMarked() {
  const { marked } = choice;
  for (const [offer, [made, small]] of buttons) {
    made.classList.toggle("marked", offer === marked && !offer.refusal);
    small.textContent = smallPrint(offer);
  }
  const again = !marked?.refusal && choice.isTapped;
  const hasMore = marked && (marked.refusal || !marked.listed || panel.querySelector(".tiles"));
  fill(
    area("about"),
    hasMore && html("b", "", marked.label),
    hasMore && ` ${marked.refusal?.reason ?? smallPrint(marked)} `,
    again && html("em", "", _("Tap again to confirm.")),
  );
}

/** @param {Ask | undefined} ask */
function legend(ask) {
  const keys = ask?.legend.map((key) => html("span", "", picture(key.figures, 20), key.meaning));
  const made = html("p", "legend", ...(keys ?? []));
  made.onclick = () => made.classList.toggle("whole");
  return !parts.welcome?.at_the_table && !!keys?.length && made;
}

/** @param {Ask | undefined} ask
 * @param {Frame} frame */
function links(ask, { rule }) {
  const { trail, faces } = choice;
  const link = (/** @type {string} */ text, /** @type {() => void} */ act) =>
    button("link", act, text);
  const back = trail.length
    ? () => relist({ trail: trail.slice(0, -1) })
    : faces && (faces.length || !ask?.to_enter?.first)
      ? () => relist({ faces: faces.length ? faces.slice(0, -1) : undefined })
      : ask?.can_go_back && parts.allowed?.undo && (() => answer("Undo"));
  const behind = parts.welcome?.at_the_table ? _("See the dashboards") : _("See the board");
  const swapped = () => (document.body.matches(".over") ? behind : _("See the podium"));
  const swap = () => {
    document.body.classList.toggle("over");
    show();
  };
  const overrule = () => relist({ trail: [choosing.OVERRULES] });
  return [
    parts.next?.Ended && link(swapped(), swap),
    ask && back && link(`‹ ${_("Back")}`, back),
    ask?.can_hint && link(_("Hint"), () => send("Hint")),
    !!ask?.overrules.length && !trail.length && link(_("Overrule…"), overrule),
    parts.allowed?.finish && (ask || isMine(parts.next?.Ended?.winner))
      ? link(_("Finish…"), askForThePlaces)
      : null,
    ask && !!rule && link(_("Rule"), () => showRule(rule)),
  ];
}

choosing.watchers.listed.push(show);
choosing.watchers.marked.push(showTheMarked);
on(["frame", "room", "lesson"], () => parts.next?.Ask || show());
on(["risks"], showTheMarked);
