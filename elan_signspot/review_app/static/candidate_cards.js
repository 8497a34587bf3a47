/** The row of five glosses, each with a reference clip, from which one input picks. */

import { ClipPlayer } from "./clip_player.js";
import { createElement, createKeyLabel } from "./dom.js";
import { SMALL_TILE_PX } from "./frame_store.js";
import { COMPLETION_COUNT } from "./gloss_field.js";

export class CandidateCards {
  #cards;

  /** Fill `container`. `onPick` receives the index of a clicked card. */
  constructor(container, onPick) {
    this.#cards = Array.from({ length: COMPLETION_COUNT }, (_, index) => {
      const player = new ClipPlayer({ sizePx: SMALL_TILE_PX });
      const key = createKeyLabel("");
      const detail = createElement("span");
      const gloss = createElement("strong", { className: "gloss" });
      const properties = { className: "card", tabIndex: -1, onclick: () => onPick(index) };
      const element = createElement("button", properties, createElement("div", { className: "caption" }, key, detail));
      element.append(player.element, gloss);
      container.append(element);
      return { element, player, key, detail, gloss };
    });
  }

  /** Return the frame ranges that the references of `candidates` need. */
  listFrameRanges(candidates) {
    const references = candidates.map((candidate) => candidate.reference).filter(Boolean);
    return references.map((reference) => this.#cards[0].player.getFrameRange(reference));
  }

  /** Show `choices`, which are {gloss, reference, emptyText, key, detail, isHighlighted}. */
  showChoices(choices) {
    for (const [index, card] of this.#cards.entries()) {
      const choice = choices[index];
      card.element.classList.toggle("unused", !choice);
      card.element.ariaCurrent = choice?.isHighlighted || null;
      card.element.title = choice?.gloss ?? "";
      card.gloss.textContent = choice?.gloss ?? "";
      card.key.textContent = choice?.key ?? "";
      card.detail.textContent = choice?.detail ?? "";
      card.player.showClip(choice?.reference ?? null, choice?.emptyText);
    }
  }
}
