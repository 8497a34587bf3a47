/**
 * The cache of frames, which it fetches as sprite sheets. What is on the screen is fetched before what is prefetched.
 *
 * A frame range is {recording, sizePx, startFrame, endFrame}, without `endFrame` itself.
 */

import { getBlob } from "./api.js";
import { FRAME_MS, roundToFrame } from "./spans.js";

const IS_HIGH_DENSITY = devicePixelRatio >= 1.5;
export const LARGE_TILE_PX = IS_HIGH_DENSITY ? 512 : 384;
export const SMALL_TILE_PX = IS_HIGH_DENSITY ? 320 : 224;

// frames.py has the same value.
const COLUMN_COUNT = 10;
// Sheets consist of whole blocks, so that nudging an edge seldom needs a request.
const BLOCK_FRAMES = 5;
const MAX_SHEET_BLOCKS = 10;
// Only the first 12 s of a longer clip are shown, which bounds the memory that one clip takes.
const MAX_RANGE_FRAMES = 300;
// A browser opens six connections to a server. The others stay free for commits and completions.
const MAX_VISIBLE_REQUESTS = 3;
const MAX_PREFETCH_REQUESTS = 1;
const MAX_CACHE_BYTES = 500e6;
const MIN_RETENTION_MS = 1000;
const RETRY_DELAY_MS = 3000;

const sheetByBlockKey = new Map();
const loadedSheets = new Set();
let visibleRanges = [];
let prefetchRanges = [];
let requestCount = 0;

/** Return the frame range of `clip` with tiles of side `sizePx`. */
export function toFrameRange(clip, sizePx) {
  const startFrame = roundToFrame(clip.start_ms);
  const frameCount = Math.min(MAX_RANGE_FRAMES, Math.max(1, roundToFrame(clip.end_ms) - startFrame));
  return { recording: clip.recording, sizePx, startFrame, endFrame: startFrame + frameCount };
}

/** Replace the frame ranges that are on the screen, most important first, and fetch what they lack. */
export function setVisibleRanges(ranges) {
  visibleRanges = ranges;
  const nowMs = performance.now();
  for (const sheet of ranges.flatMap(listSheets)) if (sheet) sheet.usedMs = nowMs;
  startRequests();
}

/** Replace the frame ranges that will probably be shown next, most important first. */
export function setPrefetchRanges(ranges) {
  prefetchRanges = ranges;
}

/** Return whether every frame of `range` can be drawn. */
export function isRangeLoaded(range) {
  return listSheets(range).every((sheet) => sheet?.bitmap);
}

/** Return the error that prevents loading `range`, or undefined. */
export function findRangeError(range) {
  return listSheets(range).find((sheet) => sheet?.error)?.error;
}

/** Draw `frame` of `range` as a square at (`x`, `y`) of `context`. Return false if it is not loaded. */
export function drawTile(context, range, frame, x, y, side) {
  const sheet = sheetByBlockKey.get(getBlockKey(range, Math.floor(frame / BLOCK_FRAMES)));
  if (!sheet?.bitmap) return false;
  const index = frame - sheet.startFrame;
  const { sizePx } = range;
  const sourceX = (index % COLUMN_COUNT) * sizePx;
  const sourceY = Math.floor(index / COLUMN_COUNT) * sizePx;
  context.drawImage(sheet.bitmap, sourceX, sourceY, sizePx, sizePx, x, y, side, side);
  return true;
}

function getBlockKey({ recording, sizePx }, block) {
  return `${recording}:${sizePx}:${block}`;
}

function listBlocks({ startFrame, endFrame }) {
  const startBlock = Math.floor(startFrame / BLOCK_FRAMES);
  return Array.from({ length: Math.ceil(endFrame / BLOCK_FRAMES) - startBlock }, (_, index) => startBlock + index);
}

function listSheets(range) {
  return listBlocks(range).map((block) => sheetByBlockKey.get(getBlockKey(range, block)));
}

/** Return the first consecutive blocks of `range` that must be fetched. */
function findMissingBlocks(range) {
  const missingBlocks = [];
  for (const block of listBlocks(range)) {
    const sheet = sheetByBlockKey.get(getBlockKey(range, block));
    if (!sheet || performance.now() > sheet.retryMs) missingBlocks.push(block);
    else if (missingBlocks.length > 0) break;
  }
  return missingBlocks.slice(0, MAX_SHEET_BLOCKS);
}

function startRequests() {
  for (const range of visibleRanges) {
    if (requestCount >= MAX_VISIBLE_REQUESTS) return;
    const blocks = findMissingBlocks(range);
    if (blocks.length > 0) fetchSheet(range, blocks);
  }
  while (requestCount < MAX_PREFETCH_REQUESTS && prefetchRanges.length > 0) {
    const blocks = findMissingBlocks(prefetchRanges[0]);
    if (blocks.length > 0) fetchSheet(prefetchRanges[0], blocks);
    else prefetchRanges.shift();
  }
}

async function fetchSheet(range, blocks) {
  const keys = blocks.map((block) => getBlockKey(range, block));
  const sheet = { keys, startFrame: blocks[0] * BLOCK_FRAMES, retryMs: Infinity };
  for (const key of keys) sheetByBlockKey.set(key, sheet);
  requestCount++;
  try {
    const blob = await getBlob("frames", {
      recording: range.recording,
      start_ms: sheet.startFrame * FRAME_MS,
      frame_count: blocks.length * BLOCK_FRAMES,
      size_px: range.sizePx,
    });
    sheet.bitmap = await createImageBitmap(blob);
    sheet.usedMs = performance.now();
    loadedSheets.add(sheet);
    evictSheets();
  } catch (error) {
    sheet.error = error;
    sheet.retryMs = performance.now() + RETRY_DELAY_MS;
  }
  requestCount--;
  startRequests();
}

/** Release the least recently shown sheets that exceed MAX_CACHE_BYTES. */
function evictSheets() {
  let totalBytes = 0;
  for (const sheet of [...loadedSheets].sort((first, second) => second.usedMs - first.usedMs)) {
    totalBytes += 4 * sheet.bitmap.width * sheet.bitmap.height;
    if (totalBytes > MAX_CACHE_BYTES && performance.now() - sheet.usedMs > MIN_RETENTION_MS) {
      for (const key of sheet.keys) sheetByBlockKey.delete(key);
      loadedSheets.delete(sheet);
      sheet.bitmap.close();
    }
  }
}
