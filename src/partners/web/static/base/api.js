import { hasMessage, t } from "./i18n.js";

const PATIENCE_MS = 10_000;

/** A request that failed. `status` is 0, and `reason` is `offline`, if no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, reason?: string, refusal?: import("./types.js").Refusal}} answer
   */
  constructor(status, answer) {
    super(answer.error ?? answer.reason);
    this.status = status;
    this.reason = answer.reason ?? (status >= 500 ? "offline" : "unknown");
    this.refusal = answer.refusal ?? null;
  }
}

/**
 * Sends JSON. The answer is parsed if it is JSON, and is text otherwise.
 * @param {string} method
 * @param {string} path
 * @param {{body?: unknown, token?: string | null, patience?: number}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, patience = PATIENCE_MS } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(patience);
    response = await fetch(path, { method, headers, body: JSON.stringify(body), signal });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(0, { reason: "offline" });
  }
  if (!response.ok) throw new ApiError(response.status, typeof answer === "object" ? answer : {});
  return answer;
}

/** @type {Promise<import("./types.js").About> | null} */
let asked = null;

/** What this server offers. Asked once a page. */
export function about() {
  asked ??= request("GET", "/api/about").catch((error) => {
    asked = null;
    throw error;
  });
  return /** @type {Promise<import("./types.js").About>} */ (asked);
}

/**
 * Why a request failed, in the player's language. Any other error is a fault, and is thrown on.
 * @param {unknown} error
 */
export function describeError(error) {
  if (!(error instanceof ApiError)) throw error;
  const key = `site.error.${error.reason}`;
  return t(hasMessage(key) ? key : "site.error.unknown");
}
