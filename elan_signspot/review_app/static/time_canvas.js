/** The base of the film strip and the timeline: a canvas whose x axis is time, with click and drag gestures. */

import { addAnimation } from "./playback.js";
import { FRAME_MS, clamp, roundToFrame } from "./spans.js";

// A pointer that moves less than this between press and release has clicked.
const MIN_DRAG_PX = 6;

export const COLORS = {
  accent: "#ffc83d",
  gloss: "#2d5c8f",
  muted: "#8e98a4",
  shade: "rgb(0 0 0 / 55%)",
  text: "#f2f4f6",
};

/**
 * A subclass implements `paintCanvas(context)`, `handleClick(timeMs, event)` and `handleDrag(drag)`.
 *
 * A drag is {pressX, pressMs, currentMs}. All x and y values are CSS pixels.
 */
export class TimeCanvas {
  /** The span from the left edge to the right edge, or null if nothing is shown. */
  visibleSpan = null;
  /** The drag in progress, or null. */
  drag = null;
  priority = 0;
  width = 0;
  height = 0;
  #pressX = null;
  #paintedState = null;

  constructor(canvas) {
    this.canvas = canvas;
    canvas.addEventListener("pointerdown", (event) => this.#handlePointerDown(event));
    canvas.addEventListener("pointermove", (event) => this.#handlePointerMove(event));
    canvas.addEventListener("pointerup", (event) => this.#handlePointerUp(event));
    canvas.addEventListener("pointercancel", () => this.cancelGesture());
    new ResizeObserver(() => this.#resizeCanvas()).observe(canvas);
    addAnimation(this);
  }

  /** Return the x of `timeMs`. */
  convertToX(timeMs) {
    const { start_ms, end_ms } = this.visibleSpan;
    return (this.width * (timeMs - start_ms)) / (end_ms - start_ms);
  }

  /** Return the time of the frame edge nearest to `x`. */
  convertToMs(x) {
    const { start_ms, end_ms } = this.visibleSpan;
    return FRAME_MS * roundToFrame(start_ms + (end_ms - start_ms) * clamp(x / this.width, 0, 1));
  }

  /** Paint the canvas on the next animation frame, even if its state is unchanged. */
  invalidateCanvas() {
    this.#paintedState = null;
  }

  /** Forget the press or drag in progress. */
  cancelGesture() {
    this.#pressX = null;
    this.drag = null;
    this.invalidateCanvas();
  }

  /** Paint the canvas, unless it is valid and was last painted with the same `state`. */
  updateCanvas(state = "") {
    if (state === this.#paintedState) return;
    this.#paintedState = state;
    const context = this.canvas.getContext("2d");
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = "12px system-ui, sans-serif";
    context.textBaseline = "middle";
    if (this.visibleSpan) this.paintCanvas(context);
  }

  /** Paint `annotation` as a box with its gloss, from `y` down by `height`. */
  paintAnnotation(context, annotation, y, height) {
    const x = this.convertToX(annotation.start_ms);
    context.save();
    context.beginPath();
    context.rect(x, y, Math.max(1, this.convertToX(annotation.end_ms) - x - 1), height);
    context.fillStyle = COLORS.gloss;
    context.fill();
    context.clip();
    context.fillStyle = COLORS.text;
    context.fillText(annotation.gloss, Math.max(0, x) + 2, y + height / 2 + 1);
    context.restore();
  }

  /** React to the pointer being at `timeMs`. */
  handleHover(timeMs) {}

  #resizeCanvas() {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    this.canvas.width = Math.round(this.width * devicePixelRatio);
    this.canvas.height = Math.round(this.height * devicePixelRatio);
    this.invalidateCanvas();
  }

  #handlePointerDown(event) {
    if (event.button !== 0 || !this.visibleSpan) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.#pressX = event.offsetX;
  }

  #handlePointerMove(event) {
    if (!this.visibleSpan) return;
    const currentMs = this.convertToMs(event.offsetX);
    const pressX = this.#pressX;
    if (pressX !== null && (this.drag || Math.abs(event.offsetX - pressX) >= MIN_DRAG_PX)) {
      this.drag = { pressX, pressMs: this.convertToMs(pressX), currentMs };
      this.invalidateCanvas();
    }
    this.handleHover(currentMs);
  }

  #handlePointerUp(event) {
    const { drag } = this;
    const pressX = this.#pressX;
    this.cancelGesture();
    if (pressX === null || !this.visibleSpan) return;
    if (drag) this.handleDrag(drag);
    else this.handleClick(this.convertToMs(pressX), event);
  }
}

/** Return the span that `drag` covers. */
export function getDraggedSpan({ pressMs, currentMs }) {
  return { start_ms: Math.min(pressMs, currentMs), end_ms: Math.max(pressMs, currentMs) };
}
