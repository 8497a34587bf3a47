/** A row of the reference clips of one gloss. */

import { ClipPlayer } from "./clip_player.js";
import { SMALL_TILE_PX } from "./frame_store.js";

const REFERENCE_COUNT = 3;
export const MODEL_ONLY_TEXT = "Only the model knows this sign. It stores no video.";
export const NO_REFERENCE_TEXT = "No reference clip";

export class ReferenceRow {
  #players = Array.from({ length: REFERENCE_COUNT }, () => new ClipPlayer({ sizePx: SMALL_TILE_PX }));

  constructor(container) {
    container.append(...this.#players.map((player) => player.element));
  }

  /** Return the frame ranges that `references` need. */
  listFrameRanges(references) {
    return references.slice(0, REFERENCE_COUNT).map((reference) => this.#players[0].getFrameRange(reference));
  }

  /** Play the first of `references`. If there are none, show `emptyText`. */
  showReferences(references, emptyText) {
    for (const [index, player] of this.#players.entries()) {
      player.showClip(references[index] ?? null, index === 0 ? emptyText : "");
    }
  }
}
