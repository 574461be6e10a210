// The scripts' gettext. A text is one string in double quotes, by which the server finds it and sends its translation.

const words = JSON.parse(document.getElementById("words").textContent);
const filled = (text, values) => text.replace(/{(\w+)}/g, (_whole, name) => values[name]);

export const language = document.documentElement.lang;

export function _(text, values = {}) {
  return filled(words[text] ?? text, values);
}

/** The text may use `{count}`. */
export function ngettext(singular, plural, count, values = {}) {
  const known = words[singular];
  const text = known ? known.forms[known.chosen[count < 200 ? count : 100 + (count % 100)]] : count === 1 ? singular : plural;
  return filled(text, {count, ...values});
}
