// Small things that every page's script needs.

export const byId = id => document.getElementById(id);
export const pageData = () => JSON.parse(byId("data").textContent);
export const sentence = text => (/^r\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1));

export function element(tag, parent, attributes = {}) {
  const made = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export function clock(seconds) {
  const two = number => String(Math.floor(number)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600), minutes = Math.floor(seconds / 60) % 60;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** The visitor's own date, as the API takes it. */
export function today() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`sudokit.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`sudokit.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or blocked: the game goes on, for this visit.
  }
}

// A hard puzzle may keep the next page a while.
addEventListener("click", event => {
  if (!event.ctrlKey && !event.metaKey) event.target.closest("[data-slow]")?.setAttribute("aria-busy", true);
});
addEventListener("pageshow", event => {
  if (!event.persisted) return;
  for (const waiting of document.querySelectorAll("[aria-busy]")) waiting.removeAttribute("aria-busy");
});
