// Calls to the JSON API.

import {sentence} from "./page.js";
import {_} from "./words.js";

/**
 * A failure throws an Error with the cause. It has a `status` only if Sudokit itself refused:
 * whatever a proxy answers in its place says nothing about the request.
 */
export async function call(method, path, body, {signal, headers} = {}) {
  let token = document.cookie.match(/(?:^|; )sudokit_csrf=(\w+)/)?.[1] ?? "";
  if (!token && method !== "GET") token = (await call("GET", "/session", undefined, {signal})).csrf_token;
  const isFile = body instanceof Blob;
  headers = {"Content-Type": isFile ? "application/octet-stream" : "application/json", "X-CSRF-Token": token, ...headers};
  let response, answer;
  try {
    response = await fetch(`/api${path}`, {method, headers, signal, body: isFile ? body : JSON.stringify(body)});
    answer = await response.json();
  } catch {
    answer = null;
  }
  if (response?.ok && answer) return answer;
  if (typeof answer?.error !== "string") throw new Error(_("The server can't be reached."));
  const details = {status: response.status, retryAfter: Number(response.headers.get("Retry-After")), answer};
  throw Object.assign(new Error(_("{clauses}.", {clauses: sentence(answer.error)})), details);
}
