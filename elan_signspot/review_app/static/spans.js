/** Arithmetic on spans, which are objects with `start_ms` and `end_ms`. No function changes its arguments. */

export const FRAME_MS = 40;

/** Return `value`, limited to the range from `min` to `max`. */
export function clamp(value, min, max) {
  return Math.min(Math.max(value, min), max);
}

/** Return the recording and the times of `span`, without its other properties. */
export function toClip({ recording, start_ms, end_ms }) {
  return { recording, start_ms, end_ms };
}

/** Return `span` with `marginMs` added on each side. */
export function padSpan(span, marginMs) {
  return { ...span, start_ms: span.start_ms - marginMs, end_ms: span.end_ms + marginMs };
}

/** Return the time halfway through `span`. */
export function getMidpointMs(span) {
  return (span.start_ms + span.end_ms) / 2;
}

/** Return whether `timeMs` is in `span`. */
export function containsTime(span, timeMs) {
  return span.start_ms <= timeMs && timeMs < span.end_ms;
}

/** Return whether `first` and `second` share any time. */
export function overlaps(first, second) {
  return first.start_ms < second.end_ms && second.start_ms < first.end_ms;
}

/** Return whether `first` and `second` have the same recording and times. */
export function isSameClip(first, second) {
  return first.recording === second.recording && first.start_ms === second.start_ms && first.end_ms === second.end_ms;
}

/** Return the intersection over union of two spans, from 0 to 1. */
export function computeIou(first, second) {
  const intersectionMs = Math.min(first.end_ms, second.end_ms) - Math.max(first.start_ms, second.start_ms);
  const unionMs = Math.max(first.end_ms, second.end_ms) - Math.min(first.start_ms, second.start_ms);
  return Math.max(0, intersectionMs) / unionMs;
}

/** Return the index of the frame that starts nearest to `timeMs`. */
export function roundToFrame(timeMs) {
  return Math.round(timeMs / FRAME_MS);
}

/** Return `span` with the edges that `edges` has, within `bounds` and at least one frame long. */
export function moveEdges(span, edges, bounds) {
  const minMs = Math.max(0, bounds.start_ms);
  let { start_ms, end_ms } = span;
  if ("start_ms" in edges) {
    const latestEndMs = "end_ms" in edges ? bounds.end_ms : end_ms;
    start_ms = Math.max(minMs, Math.min(edges.start_ms, latestEndMs - FRAME_MS));
  }
  if ("end_ms" in edges) end_ms = Math.max(start_ms + FRAME_MS, Math.min(edges.end_ms, bounds.end_ms));
  return { ...span, start_ms, end_ms };
}
