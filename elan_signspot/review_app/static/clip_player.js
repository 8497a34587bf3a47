/** A canvas that loops one clip with its context, and knows whether the clip has been on the screen. */

import { createElement } from "./dom.js";
import { drawTile, findRangeError, isRangeLoaded, toFrameRange } from "./frame_store.js";
import { addAnimation } from "./playback.js";
import { FRAME_MS, isSameClip, padSpan, roundToFrame } from "./spans.js";

// The frame at an edge that was just moved, or under the pointer, is held for this long.
const HOLD_MS = 500;
const CONTEXT_SHADE = "rgb(0 0 0 / 25%)";
const PROGRESS_BAR_FRACTION = 0.02;

export class ClipPlayer {
  clip = null;
  /** Whether a frame of the clip has been drawn on the screen. */
  hasStarted = false;
  /** Whether the clip has played to its end on the screen. */
  hasPlayed = false;
  /** The time of the frame that is shown. */
  timeMs = 0;
  #sizePx;
  #contextMs;
  #message = createElement("span", { className: "clip-message" });
  #holdUntilMs = 0;
  #drawnFrame = null;

  /** `contextMs` is shown before and after the clip, shaded. A higher `priority` is fetched earlier. */
  constructor({ sizePx, contextMs = 0, priority = 0 }) {
    this.#sizePx = sizePx;
    this.#contextMs = contextMs;
    this.priority = priority;
    this.canvas = createElement("canvas", { width: sizePx, height: sizePx });
    this.element = createElement("div", { className: "clip-player" }, this.canvas, this.#message);
    addAnimation(this);
  }

  /** Return the frame range that this player needs to show `clip`. */
  getFrameRange(clip) {
    return toFrameRange(padSpan(clip, this.#contextMs), this.#sizePx);
  }

  /** Play `clip` from its start, unless it is playing. If `clip` is null, show `emptyText`. */
  showClip(clip, emptyText = "") {
    if (clip && this.clip && isSameClip(clip, this.clip)) return;
    this.clip = clip;
    this.hasStarted = false;
    this.hasPlayed = false;
    this.timeMs = clip ? clip.start_ms - this.#contextMs : 0;
    this.#holdUntilMs = 0;
    this.#drawnFrame = null;
    this.#message.textContent = emptyText;
    this.element.dataset.state = clip ? "loading" : "empty";
    this.canvas.getContext("2d").clearRect(0, 0, this.#sizePx, this.#sizePx);
  }

  /** Replace the clip by `clip`, which has other edges, and hold the frame at the edge that moved. */
  showEditedClip(clip) {
    if (clip.start_ms !== this.clip.start_ms) this.holdFrame(clip.start_ms);
    else if (clip.end_ms !== this.clip.end_ms) this.holdFrame(clip.end_ms - FRAME_MS);
    this.clip = clip;
  }

  /** Show the frame at `timeMs` briefly. */
  holdFrame(timeMs) {
    this.timeMs = timeMs;
    this.#holdUntilMs = performance.now() + HOLD_MS;
    this.#drawnFrame = null;
  }

  /** Advance by `stepMs` and draw. Return the frame range that the clip needs. */
  drawFrame(stepMs) {
    if (!this.clip) return null;
    const range = this.getFrameRange(this.clip);
    if (!isRangeLoaded(range)) {
      const message = findRangeError(range)?.message ?? (this.hasStarted ? "" : "Loading…");
      if (message !== this.#message.textContent) this.#message.textContent = message;
      return range;
    }
    if (this.hasStarted && stepMs > 0 && performance.now() > this.#holdUntilMs) this.#advanceTime(stepMs, range);
    const frame = roundToFrame(this.timeMs);
    if (frame !== this.#drawnFrame && this.#paintFrame(range, frame)) {
      this.#drawnFrame = frame;
      this.#message.textContent = "";
    }
    if (!this.hasStarted && this.#isOnScreen()) {
      this.hasStarted = true;
      this.element.dataset.state = "playing";
    }
    return range;
  }

  #advanceTime(stepMs, range) {
    this.timeMs += stepMs;
    const frame = roundToFrame(this.timeMs);
    if (!this.hasPlayed && frame >= Math.min(range.endFrame, roundToFrame(this.clip.end_ms)) && this.#isOnScreen()) {
      this.hasPlayed = true;
      this.element.dataset.state = "played";
    }
    if (frame >= range.endFrame || frame < range.startFrame) this.timeMs = range.startFrame * FRAME_MS;
  }

  #paintFrame(range, frame) {
    const context = this.canvas.getContext("2d");
    const sizePx = this.#sizePx;
    if (!drawTile(context, range, frame, 0, 0, sizePx)) return false;
    if (this.#contextMs === 0) return true;

    const startFrame = roundToFrame(this.clip.start_ms);
    const frameCount = Math.max(1, roundToFrame(this.clip.end_ms) - startFrame);
    if (frame < startFrame || frame >= startFrame + frameCount) {
      context.fillStyle = CONTEXT_SHADE;
      context.fillRect(0, 0, sizePx, sizePx);
    } else {
      const barHeightPx = PROGRESS_BAR_FRACTION * sizePx;
      context.fillStyle = "white";
      context.fillRect(0, sizePx - barHeightPx, (sizePx * (frame - startFrame + 1)) / frameCount, barHeightPx);
    }
    return true;
  }

  /** Return whether the center of the canvas is in the window, and not covered. */
  #isOnScreen() {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return this.element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }
}
