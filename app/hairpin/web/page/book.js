// The rule book: its contents, a search, and one article at a time.

import { area, button, fill, html, named, svg } from "./dom.js";
import { drawPieces } from "./figures.js";
import { on, parts, send } from "./line.js";
import { turnTo } from "./tabs.js";
import { _ } from "./words.js";

const search = named(_("Search the rules"), html("input"));
const page = html("div");
let rule = "";

/** @param {string} wanted With none, the contents. */
export function showRule(wanted) {
  rule = wanted;
  if (rule) send("ReadRule", { rule });
  turnTo("book");
  show();
  area("book").scrollTop = 0;
}

/** Without letter case or accents, which people leave out when they search.
 * @param {string} text */
function bare(text) {
  return text.toLowerCase().replaceAll("ł", "l").normalize("NFD").replace(/\p{M}/gu, "");
}

function show() {
  const { goal, articles } = parts.book ?? { goal: "", articles: [] };
  const open = articles.find((article) => article.rule === rule);
  const words = bare(search.value).split(" ").filter(Boolean);
  const has = (/** @type {string} */ text) => words.every((word) => bare(text).includes(word));
  const link = (/** @type {Article} */ each) => button("", () => showRule(each.rule), each.title);
  if (open) fill(page, ...article(open));
  else if (words.length) {
    const found = articles.filter((each) => has(`${each.title} ${each.text} ${each.ruling}`));
    found.sort((one, other) => +has(other.title) - +has(one.title));
    fill(page, ...found.map(link), !found.length && html("p", "", _("No rule has those words.")));
  } else {
    const contents = articles.flatMap((each, at) => [
      each.chapter !== articles[at - 1]?.chapter && html("h3", "", each.chapter),
      link(each),
    ]);
    fill(page, html("p", "", goal), ...contents);
  }
}

/** @param {Article} article */
function article({ title, text, ruling }) {
  const scene = parts.diagram?.rule === rule && parts.diagram.scene;
  const diagram = scene && svg("svg", { viewBox: scene.bounds.join(" "), class: "diagram" });
  if (diagram) fill(diagram, ...drawPieces(scene.pieces)).style.background = scene.cloth;
  return [
    button("link", () => showRule(""), `‹ ${_("Contents")}`),
    html("h2", "", title),
    html("p", "", text),
    !!ruling && html("p", "muted", ruling),
    diagram,
  ];
}

Object.assign(search, { type: "search", placeholder: search.ariaLabel });
search.oninput = () => showRule("");
fill(area("book"), search, page);
on(["book", "diagram"], show);
