// The page's own texts, in the language that the browser prefers.

/** @type {{language: string, texts: Record<string, string>}} */
const words = await (await fetch("words.json")).json();

export const language = words.language;

/** Translate a text, and fill in its named fields.
 * @param {string} text
 * @param {Record<string, string | number>} fields */
export function _(text, fields = {}) {
  return (words.texts[text] ?? text).replace(/{(\w+)}/g, (_all, name) => isolated(fields[name]));
}

/** A name in Hebrew or Arabic must not reorder the words round it.
 * @param {string | number} field */
function isolated(field) {
  return /[\u0590-\u08ff\u202a-\u202e]/.test(`${field}`) ? `\u2068${field}\u2069` : `${field}`;
}

/** @param {number} place */
export function ordinal(place) {
  return [_("1st"), _("2nd"), _("3rd")][place - 1] ?? _("{place}th", { place });
}
