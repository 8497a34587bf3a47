/** The animation loop that all clips and strips share, with its speed and pause state. */

import { setVisibleRanges } from "./frame_store.js";

const SLOW_RATE = 1 / 3;
// After a longer delay between animation frames, a clip continues where it was, so that no part is missed.
const MAX_STEP_MS = 100;

export const playback = { isSlow: false, isPaused: false };

const animations = [];
let previousMs = 0;

/**
 * Call `animation.drawFrame(stepMs)` on each animation frame in which `animation.canvas` is rendered.
 *
 * The method returns the frame range that it needs, or null. Ranges are fetched in descending `animation.priority`.
 */
export function addAnimation(animation) {
  animations.push(animation);
  animations.sort((first, second) => second.priority - first.priority);
}

function drawAnimations(nowMs) {
  requestAnimationFrame(drawAnimations);
  const rate = playback.isPaused ? 0 : playback.isSlow ? SLOW_RATE : 1;
  const stepMs = rate * Math.min(nowMs - previousMs, MAX_STEP_MS);
  previousMs = nowMs;
  const renderedAnimations = animations.filter((animation) => animation.canvas.offsetParent);
  setVisibleRanges(renderedAnimations.map((animation) => animation.drawFrame(stepMs)).filter(Boolean));
}

requestAnimationFrame(drawAnimations);
