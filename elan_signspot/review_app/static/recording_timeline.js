/** One recording's glosses, undecided segments and motion energy. Decisions update it without a request. */

import { FRAME_MS, getMidpointMs, overlaps, roundToFrame } from "./spans.js";

// An automatic split leaves at least this fraction of the segment on each side.
const MIN_SPLIT_FRACTION = 0.3;

export class RecordingTimeline {
  #energy;

  /** Wrap a response of api/timeline. */
  constructor({ annotations, segments, energy }) {
    this.annotations = annotations;
    this.segments = segments;
    this.#energy = energy;
  }

  /** Show the effect of `decision`. */
  applyDecision({ kind, start_ms, end_ms, gloss, new_gloss, hand }) {
    const span = { start_ms, end_ms };
    this.segments = this.segments.filter((segment) => !overlaps(span, segment));
    if (kind === "confirm") this.annotations.push({ ...span, gloss, hand });
    if (kind === "relabel") {
      const annotation = this.annotations.find((other) => other.start_ms === start_ms && other.gloss === gloss);
      if (annotation) annotation.gloss = new_gloss;
    }
  }

  /** Replace the segments in the time that `predictedSegments` cover. A decision changes those that follow it. */
  updateSegments(predictedSegments) {
    if (predictedSegments.length === 0) return;
    const { start_ms } = predictedSegments[0];
    const { end_ms } = predictedSegments.at(-1);
    this.segments = [
      ...this.segments.filter((segment) => segment.end_ms <= start_ms),
      ...predictedSegments,
      ...this.segments.filter((segment) => segment.start_ms >= end_ms),
    ];
  }

  /** Return the longest part of `span` in which `hand` has no gloss, or null if no frame is free. */
  findFreeSpan(span, hand) {
    const sharesHand = (other) => other.hand === hand || other.hand === "both" || hand === "both";
    const obstacles = this.annotations.filter((annotation) => overlaps(annotation, span) && sharesHand(annotation));
    const freeSpans = [span.start_ms, ...obstacles.map((obstacle) => obstacle.end_ms)].map((start_ms) => {
      const laterStartsMs = obstacles.filter(({ end_ms }) => end_ms > start_ms).map((obstacle) => obstacle.start_ms);
      return { start_ms, end_ms: Math.min(span.end_ms, ...laterStartsMs) };
    });
    const getDurationMs = ({ start_ms, end_ms }) => end_ms - start_ms;
    const [longest] = freeSpans.sort((first, second) => getDurationMs(second) - getDurationMs(first));
    return getDurationMs(longest) >= FRAME_MS ? longest : null;
  }

  /** Return the last undecided segment whose midpoint is before `timeMs`, or undefined. */
  findPreviousSegment(timeMs) {
    return this.segments.findLast((segment) => getMidpointMs(segment) < timeMs);
  }

  /** Return the latest end of a gloss that is not after `timeMs`, or 0. */
  findPreviousGlossEndMs(timeMs) {
    return this.annotations.reduce((endMs, { end_ms }) => (end_ms <= timeMs ? Math.max(endMs, end_ms) : endMs), 0);
  }

  /** Return the frame edge with the least motion in the middle of `span`. */
  findSplitTimeMs(span) {
    const marginMs = MIN_SPLIT_FRACTION * (span.end_ms - span.start_ms);
    const samples = this.listEnergySamples({ start_ms: span.start_ms + marginMs, end_ms: span.end_ms - marginMs });
    const [stillest] = samples.sort((first, second) => first.energy - second.energy);
    return FRAME_MS * roundToFrame(stillest?.timeMs ?? getMidpointMs(span));
  }

  /** Return the {timeMs, energy} of each sample in `span`. */
  listEnergySamples(span) {
    const { start_ms, step_ms, values } = this.#energy;
    const startIndex = Math.max(0, Math.ceil((span.start_ms - start_ms) / step_ms));
    const endIndex = Math.max(0, Math.ceil((span.end_ms - start_ms) / step_ms));
    return values
      .slice(startIndex, endIndex)
      .map((energy, index) => ({ timeMs: start_ms + (startIndex + index) * step_ms, energy }));
  }
}
