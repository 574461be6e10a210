// Small things that every page's script needs.

export const byId = id => document.getElementById(id);
export const pageData = () => JSON.parse(byId("data").textContent);
export const counted = (count, unit) => `${count} ${unit}${count === 1 ? "" : "s"}`;
export const sentence = text => (/^r\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1));

export function clock(seconds) {
  const two = number => String(Math.floor(number)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600), minutes = Math.floor(seconds / 60) % 60;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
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

/** Calls the JSON API. A failure throws an Error with the cause and, if the server answered, its `status`. */
export async function call(method, path, body) {
  let token = document.cookie.match(/(?:^|; )sudokit_csrf=(\w+)/)?.[1] ?? "";
  if (!token && method !== "GET") token = (await call("GET", "/session")).csrf_token;
  const headers = {"Content-Type": "application/json", "X-CSRF-Token": token};
  const response = await fetch(`/api${path}`, {method, headers, body: JSON.stringify(body)}).catch(() => {
    throw new Error("The server can't be reached.");
  });
  const answer = await response.json().catch(() => ({error: `the server answered ${response.status}`}));
  if (!response.ok) throw Object.assign(new Error(`${sentence(answer.error)}.`), {status: response.status});
  return answer;
}

// A hard puzzle may keep the next page a while.
addEventListener("click", event => {
  if (!event.ctrlKey && !event.metaKey) event.target.closest("[data-slow]")?.setAttribute("aria-busy", true);
});
addEventListener("pageshow", () => {
  for (const waiting of document.querySelectorAll("[aria-busy]")) waiting.removeAttribute("aria-busy");
});
