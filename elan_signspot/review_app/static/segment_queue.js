/**
 * The current segment of one recording and those after it, with the edits that are not yet decided.
 *
 * A segment is never changed in place. It has the server's fields, and these:
 * - `proposed`: its span before its edges were moved.
 * - `classified`: the span that its `candidates` are for. `candidates` is null while they are being fetched.
 * - `previousEndMs`: the time from which the server predicted it.
 * - `isLocal`: whether it was made or set aside here, so that a response does not replace it.
 * - `isHandChosen`: whether the reviewer has set its hand.
 * - `annotation`: the existing gloss that it shows, if any.
 */

import { getJson } from "./api.js";
import { FRAME_MS, computeIou, containsTime, getMidpointMs, isSameClip, moveEdges, toClip } from "./spans.js";

const FETCH_COUNT = 8;
// The candidates are fetched again once an edit has changed the span this much. A nudge keeps them in their order.
const MIN_CLASSIFIED_IOU = 0.7;

export class SegmentQueue {
  current = null;
  upcoming = [];
  /** The time from which segments are offered while there is no current one. */
  positionMs;
  isLoading = false;
  /** The error of the last request for a current segment, or null. */
  error = null;
  #session;
  #recording;
  #onChange;
  #snapshots = [];
  #seekCount = 0;
  #isRefilling = false;
  #needsRefill = false;

  /** `onChange` receives true if the current segment was edited, and false if it was replaced. */
  constructor(session, recording, onChange) {
    this.#session = session;
    this.#recording = recording;
    this.#onChange = onChange;
    this.positionMs = recording.start_ms;
  }

  /**
   * Make the first undecided segment that ends after `timeMs` current.
   *
   * With `isBoundary`, no segment starts before `timeMs`. The `fallback` segments are used if the request fails.
   */
  async seekTo(timeMs, { isBoundary = false, fallback = [] } = {}) {
    const seekCount = ++this.#seekCount;
    this.positionMs = timeMs;
    this.isLoading = true;
    this.#showSegments([]);
    let segments = fallback;
    let error = null;
    try {
      segments = await this.#fetchSegments(timeMs, isBoundary);
    } catch (caught) {
      error = caught;
    }
    if (seekCount !== this.#seekCount) return;
    this.isLoading = false;
    this.error = error;
    this.#showSegments(segments);
  }

  /** Go to the next segment. `isDecided` says whether the current one was decided, or only passed. */
  advance(isDecided) {
    const left = isDecided ? this.current : this.current.proposed;
    const segments = this.upcoming
      .filter((segment) => !containsTime(left, getMidpointMs(segment)))
      .map((segment) => trimStart(segment, left));
    const [next] = segments;
    // The server predicts each segment from the end of the one before, so a moved end changes what follows.
    const isPredicted = next?.isLocal || next?.previousEndMs === left.end_ms;
    if (next && isPredicted) {
      this.#showSegments(segments);
      this.#refillUpcoming();
    } else {
      this.seekTo(left.end_ms, { isBoundary: true, fallback: segments });
    }
  }

  /** Make `fields`, which has at least the times, the current segment. The present one comes back after it. */
  insertSegment(fields) {
    this.#seekCount++;
    this.isLoading = false;
    const segment = this.#createLocalSegment({ ...fields, ...moveEdges(fields, fields, this.#recording) });
    const { current } = this;
    const interrupted = current && !current.annotation ? [{ ...current, isLocal: true }] : [];
    this.#applyEdit(segment, [...interrupted, ...this.upcoming], false);
    this.#refillUpcoming();
  }

  /** Give the current segment the times of `span`. */
  setSpan(span) {
    const segment = { ...this.current, ...span };
    const isEndMoved = span.end_ms !== this.current.end_ms;
    if (isSameClip(segment, this.current)) return;
    if (computeIou(segment, segment.classified) < MIN_CLASSIFIED_IOU) segment.candidates = null;
    this.#applyEdit(segment, this.upcoming);
    if (isEndMoved) this.#refillUpcoming();
  }

  /** Set the hand of the current segment. */
  setHand(hand) {
    this.#applyEdit({ ...this.current, hand, isHandChosen: true }, this.upcoming);
  }

  /** Split the current segment at `timeMs`. Return false if a part would be shorter than a frame. */
  splitAt(timeMs) {
    const { current } = this;
    if (timeMs - current.start_ms < FRAME_MS || current.end_ms - timeMs < FRAME_MS) return false;
    const first = this.#createLocalSegment({ ...current, end_ms: timeMs });
    const second = this.#createLocalSegment({ ...current, start_ms: timeMs });
    this.#applyEdit(first, [second, ...this.upcoming]);
    return true;
  }

  /** Extend the current segment to the end of the next, which must exist. */
  mergeWithNext() {
    const [next, ...others] = this.upcoming;
    this.#applyEdit(this.#createLocalSegment({ ...this.current, end_ms: next.end_ms }), others);
    this.#refillUpcoming();
  }

  /** Revert the last edit of the current segment. Return false if there is none. */
  undoEdit() {
    const snapshot = this.#snapshots.pop();
    if (!snapshot) return false;
    this.#setSegments(snapshot.current, snapshot.upcoming, false);
    this.#refillUpcoming();
    return true;
  }

  /** Forget the edits, so that undo goes to the last commit. */
  clearEdits() {
    this.#snapshots = [];
  }

  /** Fetch the segments again after a change by another tab. The current one stays if it is still undecided. */
  async refreshSegments() {
    const { current } = this;
    if (!current) return this.seekTo(this.positionMs);
    if (!current.isLocal) {
      const midpointMs = getMidpointMs(current.proposed);
      const segments = await this.#fetchSegments(current.proposed.start_ms, true);
      const isOffered = segments.some((segment) => containsTime(segment, midpointMs));
      if (this.current === current && !isOffered) return this.#showSegments(segments);
    }
    this.#classifyCurrent();
    return this.#refillUpcoming();
  }

  #createLocalSegment(fields) {
    const clip = toClip({ ...fields, recording: this.#recording.id });
    return { ...fields, ...clip, proposed: clip, classified: clip, candidates: null, isLocal: true };
  }

  #applyEdit(current, upcoming, isSameSegment = true) {
    this.#snapshots.push({ current: this.current, upcoming: this.upcoming });
    this.#setSegments(current, upcoming, isSameSegment);
  }

  #showSegments([current = null, ...upcoming]) {
    this.clearEdits();
    this.#setSegments(current, upcoming, false);
  }

  #setSegments(current, upcoming, isSameSegment) {
    this.current = current;
    this.upcoming = upcoming;
    if (current) this.positionMs = current.start_ms;
    this.#onChange(isSameSegment);
    this.#classifyCurrent();
  }

  async #classifyCurrent() {
    if (this.current?.candidates !== null) return;
    const clip = toClip(this.current);
    const response = await getJson("classify", clip).catch(() => ({ candidates: [] }));
    const { current } = this;
    if (current?.candidates !== null || !isSameClip(current, clip)) return;
    const hand = current.isHandChosen ? current.hand : (response.hand ?? current.hand);
    this.current = { ...current, hand, candidates: response.candidates, classified: clip };
    this.#onChange(true);
  }

  async #fetchSegments(fromMs, isBoundary) {
    await this.#session.waitForCommits();
    const parameters = { recording: this.#recording.id, from_ms: fromMs, count: FETCH_COUNT, is_boundary: isBoundary };
    const segments = await getJson("segments", parameters);
    return segments.map((segment, index) => ({
      ...segment,
      proposed: toClip(segment),
      classified: toClip(segment),
      previousEndMs: segments[index - 1]?.end_ms ?? fromMs,
    }));
  }

  /** Replace the upcoming segments by ones that reflect the latest edits and decisions, with one request at a time. */
  async #refillUpcoming() {
    this.#needsRefill = true;
    if (this.#isRefilling) return;
    this.#isRefilling = true;
    while (this.#needsRefill && this.current) {
      this.#needsRefill = false;
      const fromMs = this.#getLocalEndMs();
      // After an error, the present segments stay. The session reports the error, and refreshes the view later.
      const segments = await this.#fetchSegments(fromMs, true).catch(() => null);
      if (!segments || !this.current) continue;
      // The reviewer may have advanced during the request.
      const index = [fromMs, ...segments.map((segment) => segment.end_ms)].indexOf(this.#getLocalEndMs());
      if (index < 0) continue;
      this.upcoming = [...this.upcoming.filter((segment) => segment.isLocal), ...segments.slice(index)];
      this.#onChange(true);
    }
    this.#isRefilling = false;
  }

  /** Return the time after which the server's segments continue. */
  #getLocalEndMs() {
    return (this.upcoming.findLast((segment) => segment.isLocal) ?? this.current).end_ms;
  }
}

/** Return `segment` without the part at its start that `span` covers. */
function trimStart(segment, span) {
  const isCovered = containsTime(span, segment.start_ms) && span.end_ms <= segment.end_ms - FRAME_MS;
  return isCovered ? { ...segment, start_ms: span.end_ms } : segment;
}
