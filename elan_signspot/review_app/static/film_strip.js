/** The frames around a clip, on which one click or drag sets its edges. */

import { drawTile, isRangeLoaded, toFrameRange } from "./frame_store.js";
import { getMidpointMs, overlaps, padSpan, roundToFrame } from "./spans.js";
import { COLORS, TimeCanvas, getDraggedSpan } from "./time_canvas.js";

const MARGIN_MS = 800;
// The strip is centered again when an edge comes this close to its end.
const MIN_MARGIN_MS = 160;
const HANDLE_WIDTH_PX = 6;
const HANDLE_REACH_PX = 10;
const LABEL_HEIGHT_PX = 16;

export class FilmStrip extends TimeCanvas {
  #player = null;
  #annotations = [];
  #thumbnails = document.createElement("canvas");
  #thumbnailsKey = null;
  #sizePx;
  #onMoveEdges;
  #onSplit;

  /** `onMoveEdges` receives an object with `start_ms`, `end_ms` or both. `onSplit` receives a time. */
  constructor(canvas, { sizePx, onMoveEdges, onSplit }) {
    super(canvas);
    this.#sizePx = sizePx;
    this.#onMoveEdges = onMoveEdges;
    this.#onSplit = onSplit;
  }

  /** Return the frame range that this strip needs to show `clip`. */
  getFrameRange(clip) {
    return toFrameRange(padSpan(clip, MARGIN_MS), this.#sizePx);
  }

  /** Center on the clip of `player`, which may be null, and label the `annotations` that are in view. */
  followPlayer(player, annotations = []) {
    this.#player = player;
    this.#annotations = annotations;
    this.visibleSpan = player?.clip ? padSpan(player.clip, MARGIN_MS) : null;
    this.cancelGesture();
  }

  /** Paint the strip if it has changed. Return the frame range that it needs. */
  drawFrame() {
    const clip = this.#player?.clip;
    if (!clip || !this.visibleSpan) {
      this.visibleSpan = null;
      this.updateCanvas();
      return null;
    }
    const { start_ms, end_ms } = padSpan(clip, MIN_MARGIN_MS);
    if (start_ms < this.visibleSpan.start_ms || end_ms > this.visibleSpan.end_ms) {
      this.visibleSpan = padSpan(clip, MARGIN_MS);
    }
    const range = toFrameRange(this.visibleSpan, this.#sizePx);
    this.updateCanvas([clip.start_ms, clip.end_ms, roundToFrame(this.#player.timeMs), isRangeLoaded(range)].join());
    return range;
  }

  paintCanvas(context) {
    const { width, height } = this;
    this.#updateThumbnails();
    if (width > 0 && height > 0) context.drawImage(this.#thumbnails, 0, 0, width, height);

    const span = { ...this.#player.clip, ...(this.drag && this.#getDraggedEdges(this.drag)) };
    const startX = this.convertToX(span.start_ms);
    const endX = this.convertToX(span.end_ms);
    context.fillStyle = COLORS.shade;
    context.fillRect(0, 0, startX, height);
    context.fillRect(endX, 0, width - endX, height);
    for (const annotation of this.#annotations) {
      if (overlaps(annotation, this.visibleSpan)) this.paintAnnotation(context, annotation, 0, LABEL_HEIGHT_PX);
    }

    context.fillStyle = COLORS.text;
    context.fillRect(this.convertToX(this.#player.timeMs), height - LABEL_HEIGHT_PX, 2, LABEL_HEIGHT_PX);
    context.fillStyle = COLORS.accent;
    for (const x of [startX, endX]) context.fillRect(x - HANDLE_WIDTH_PX / 2, 0, HANDLE_WIDTH_PX, height);
    for (const y of [0, height - 2]) context.fillRect(startX, y, endX - startX, 2);
  }

  handleHover(timeMs) {
    this.#player.holdFrame(timeMs);
    this.canvas.style.cursor = this.#findHandle(this.convertToX(timeMs)) ? "ew-resize" : "";
  }

  handleClick(timeMs, event) {
    if (event.shiftKey && this.#onSplit) this.#onSplit(timeMs);
    else this.#onMoveEdges({ [this.#findNearerEdge(timeMs)]: timeMs });
  }

  handleDrag(drag) {
    const edges = this.#getDraggedEdges(drag);
    // A drag within one frame is a click with an unsteady hand.
    if (edges.start_ms === edges.end_ms) this.handleClick(drag.pressMs, {});
    else this.#onMoveEdges(edges);
  }

  /** Draw the thumbnails off screen, unless they are unchanged. Scaling them for each move of the playhead is slow. */
  #updateThumbnails() {
    const range = toFrameRange(this.visibleSpan, this.#sizePx);
    const { width, height } = this.canvas;
    const key = [...Object.values(range), width, height].join();
    if (key === this.#thumbnailsKey) return;
    this.#thumbnailsKey = isRangeLoaded(range) ? key : null;
    const context = Object.assign(this.#thumbnails, { width, height }).getContext("2d");
    const lastFrame = roundToFrame(this.visibleSpan.end_ms) - 1;
    for (let x = 0; x < width && height > 0; x += height) {
      const frame = roundToFrame(this.convertToMs((x + height / 2) / devicePixelRatio));
      drawTile(context, range, Math.min(frame, lastFrame), x, 0, height);
    }
  }

  /** Return the edges that `drag` sets: one if it starts on a handle and does not pass the other, or else both. */
  #getDraggedEdges(drag) {
    const edge = this.#findHandle(drag.pressX);
    const span = { ...this.#player.clip, [edge]: drag.currentMs };
    return edge && span.start_ms < span.end_ms ? { [edge]: drag.currentMs } : getDraggedSpan(drag);
  }

  #findNearerEdge(timeMs) {
    return timeMs < getMidpointMs(this.#player.clip) ? "start_ms" : "end_ms";
  }

  #findHandle(x) {
    const edge = this.#findNearerEdge(this.convertToMs(x));
    return Math.abs(x - this.convertToX(this.#player.clip[edge])) <= HANDLE_REACH_PX ? edge : null;
  }
}
