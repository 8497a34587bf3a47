/** Text for times, counts and recordings. */

export const HAND_LABELS = { left: "Left hand", both: "Both hands", right: "Right hand" };

/** Return `timeMs` as minutes and seconds, with `decimalCount` decimals. */
export function formatTime(timeMs, decimalCount = 2) {
  const unitMs = 1000 / 10 ** decimalCount;
  const roundedMs = Math.round(Math.max(0, timeMs) / unitMs) * unitMs;
  const seconds = (roundedMs % 60_000) / 1000;
  return `${Math.floor(roundedMs / 60_000)}:${seconds < 10 ? "0" : ""}${seconds.toFixed(decimalCount)}`;
}

/** Return `count` with the matching form of the noun. */
export function formatCount(count, singular, plural = `${singular}s`) {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** Return `fraction` as a whole percentage. */
export function formatPercent(fraction) {
  return `${Math.round(100 * fraction)}%`;
}

/** Return the file and signer of `recording`. */
export function formatRecording(recording) {
  return `${recording.file} · ${recording.signer}`;
}
