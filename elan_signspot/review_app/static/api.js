/** Requests to the review server. URLs are relative, because the page's own path holds the access token. */

const RETRYABLE_CLIENT_STATUSES = new Set([403, 408, 429]);

/** A failed request. `status` is 0 if the server did not answer. */
export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request would fail again. */
  get isPermanent() {
    return this.status >= 400 && this.status < 500 && !RETRYABLE_CLIENT_STATUSES.has(this.status);
  }
}

/** Return the JSON of a GET request to `endpoint` with the query `parameters`. */
export function getJson(endpoint, parameters = {}) {
  return sendRequest(`${endpoint}?${new URLSearchParams(parameters)}`, {}, (response) => response.json());
}

/** Return the body of a GET request to `endpoint` with the query `parameters`, as a Blob. */
export function getBlob(endpoint, parameters) {
  return sendRequest(`${endpoint}?${new URLSearchParams(parameters)}`, {}, (response) => response.blob());
}

/** Post `body` to `endpoint`, and return the JSON of the response. */
export function postJson(endpoint, body = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return sendRequest(endpoint, options, (response) => response.json());
}

async function sendRequest(path, options, readBody) {
  let response;
  try {
    response = await fetch(`api/${path}`, options);
    if (response.ok) return await readBody(response);
  } catch {
    throw new ApiError("SignSpot is not responding.", 0);
  }
  const body = await response.json().catch(() => ({}));
  throw new ApiError(body.error ?? `The server answered with status ${response.status}.`, response.status);
}
