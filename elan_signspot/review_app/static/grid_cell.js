/** One clip of the grid in the view "By gloss". */

import { ClipPlayer } from "./clip_player.js";
import { createElement, createKeyLabel } from "./dom.js";
import { formatPercent, formatRecording, formatTime } from "./formatting.js";
import { SMALL_TILE_PX } from "./frame_store.js";
import { toClip } from "./spans.js";

const CONTEXT_MS = 160;

/** A `state` is a clip with {hand, isMarked, isUndecided, newGloss}. It is never changed in place. */
export class GridCell {
  player = new ClipPlayer({ sizePx: SMALL_TILE_PX, contextMs: CONTEXT_MS, priority: 1 });
  /** The server's candidate, or null if the cell is unused. */
  candidate = null;
  state = null;
  #detail = createElement("span");
  #badge = createElement("strong", { className: "badge" });

  constructor(key, onclick) {
    const caption = createElement("div", { className: "caption" }, createKeyLabel(key), this.#detail);
    const properties = { className: "card unused", tabIndex: -1, onclick };
    this.element = createElement("button", properties, caption, this.player.element, this.#badge);
  }

  /** Play `candidate`, which is from `recording`, with no edits. A null `candidate` empties the cell. */
  showCandidate(candidate, recording) {
    this.candidate = candidate;
    this.state = null;
    this.player.showClip(null);
    this.element.classList.toggle("unused", !candidate);
    if (!candidate) return;
    this.element.title = `${formatRecording(recording)} · ${formatTime(candidate.start_ms)}`;
    this.player.showClip(toClip(candidate));
    this.setState({ ...toClip(candidate), hand: candidate.hand, isMarked: false, isUndecided: false, newGloss: null });
  }

  /** Replace `state`, and show it. */
  setState(state) {
    this.state = state;
    this.player.showEditedClip(toClip(state));
    this.element.ariaPressed = state.isMarked;
    this.element.classList.toggle("set-aside", state.isUndecided || state.newGloss !== null);
    this.#detail.textContent = `${state.hand} · ${formatPercent(this.candidate.confidence)}`;
    if (state.newGloss !== null) this.#badge.textContent = `→ ${state.newGloss}`;
    else if (state.isUndecided) this.#badge.textContent = "? Undecided";
    else this.#badge.textContent = state.isMarked ? "● Marked" : "";
  }

  /** Return the decisions about the clip. `isMarkedRight` says whether a mark confirms it or rejects it. */
  listDecisions(isMarkedRight) {
    // This is the gloss in the language of the clip's tier, which can differ from that of the list.
    const { gloss } = this.candidate;
    const { hand, isMarked, isUndecided, newGloss } = this.state;
    if (isUndecided) return [];
    const rejection = { kind: "reject", ...toClip(this.candidate), gloss };
    const confirmation = { kind: "confirm", ...toClip(this.state), gloss: newGloss ?? gloss, hand };
    if (newGloss === gloss) return [confirmation];
    if (newGloss !== null) return [rejection, confirmation];
    return [isMarked === isMarkedRight ? confirmation : rejection];
  }
}
