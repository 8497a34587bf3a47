/** The glosses, undecided segments and motion around the current segment. A click goes there, and a drag inserts. */

import { formatTime } from "./formatting.js";
import { containsTime, getMidpointMs, overlaps } from "./spans.js";
import { COLORS, TimeCanvas, getDraggedSpan } from "./time_canvas.js";

const VISIBLE_MS = 12_000;
const TICK_INTERVAL_MS = 2000;
const LANE_HEIGHT_PX = 17;
const LANES_BY_HAND = { right: [0], left: [1], both: [0, 1] };

export class TimelineStrip extends TimeCanvas {
  #timeline = null;
  #current = null;
  #callbacks;

  /** `callbacks` has `onSeek(timeMs)`, `onOpenAnnotation(annotation)` and `onInsert(span)`. */
  constructor(canvas, callbacks) {
    super(canvas);
    this.#callbacks = callbacks;
  }

  /** Show the RecordingTimeline `timeline` around `current`, or around `positionMs` if `current` is null. */
  showTimeline(timeline, current, positionMs) {
    this.#timeline = timeline;
    this.#current = current;
    const start_ms = Math.max(0, (current ? getMidpointMs(current) : positionMs) - VISIBLE_MS / 2);
    this.visibleSpan = timeline && { start_ms, end_ms: start_ms + VISIBLE_MS };
    this.invalidateCanvas();
  }

  /** Paint the strip if it has changed. It needs no frames. */
  drawFrame() {
    this.updateCanvas();
    return null;
  }

  paintCanvas(context) {
    const isVisible = (span) => overlaps(span, this.visibleSpan);
    this.#paintEnergy(context);
    this.#paintLabels(context);
    context.strokeStyle = COLORS.muted;
    context.setLineDash([3, 3]);
    for (const segment of this.#timeline.segments.filter(isVisible)) {
      this.#outlineSpan(context, segment, 2 * LANE_HEIGHT_PX - 2);
    }
    for (const annotation of this.#timeline.annotations.filter(isVisible)) {
      const lanes = LANES_BY_HAND[annotation.hand];
      this.paintAnnotation(context, annotation, lanes[0] * LANE_HEIGHT_PX, lanes.length * LANE_HEIGHT_PX - 1);
    }
    context.strokeStyle = COLORS.accent;
    context.setLineDash([]);
    context.lineWidth = 3;
    const span = this.drag ? getDraggedSpan(this.drag) : this.#current;
    if (span) this.#outlineSpan(context, span, this.height - 2);
  }

  handleClick(timeMs, event) {
    const lane = Math.floor(event.offsetY / LANE_HEIGHT_PX);
    const annotation = this.#timeline.annotations.find(
      (candidate) => containsTime(candidate, timeMs) && LANES_BY_HAND[candidate.hand].includes(lane),
    );
    if (annotation) this.#callbacks.onOpenAnnotation(annotation);
    else this.#callbacks.onSeek(timeMs);
  }

  handleDrag(drag) {
    this.#callbacks.onInsert(getDraggedSpan(drag));
  }

  #outlineSpan(context, span, height) {
    const x = this.convertToX(span.start_ms);
    context.strokeRect(x + 0.5, 1, this.convertToX(span.end_ms) - x - 2, height);
  }

  #paintEnergy(context) {
    const samples = this.#timeline.listEnergySamples(this.visibleSpan);
    const maxEnergy = Math.max(Number.EPSILON, ...samples.map((sample) => sample.energy));
    const plotHeight = this.height - 2 * LANE_HEIGHT_PX;
    context.beginPath();
    context.moveTo(0, this.height);
    for (const { timeMs, energy } of samples) {
      context.lineTo(this.convertToX(timeMs), this.height - (plotHeight * energy) / maxEnergy);
    }
    context.lineTo(this.convertToX(samples.at(-1)?.timeMs ?? 0), this.height);
    context.fillStyle = "#414a55";
    context.fill();
  }

  #paintLabels(context) {
    const { start_ms, end_ms } = this.visibleSpan;
    context.fillStyle = COLORS.text;
    const firstTickMs = TICK_INTERVAL_MS * Math.ceil(start_ms / TICK_INTERVAL_MS);
    for (let timeMs = firstTickMs; timeMs < end_ms; timeMs += TICK_INTERVAL_MS) {
      context.fillRect(this.convertToX(timeMs), this.height - 5, 1, 5);
      context.fillText(formatTime(timeMs, 0), this.convertToX(timeMs) + 3, this.height - 7);
    }
  }
}
