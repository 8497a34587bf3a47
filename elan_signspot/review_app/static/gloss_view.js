/** The view "By gloss": pages of candidate clips of one gloss, below its references. */

import { getJson } from "./api.js";
import { createListItem, selectListItem, showText } from "./dom.js";
import { FilmStrip } from "./film_strip.js";
import { formatCount } from "./formatting.js";
import { SMALL_TILE_PX, setPrefetchRanges } from "./frame_store.js";
import { GlossField, fetchCompletions } from "./gloss_field.js";
import { GridCell } from "./grid_cell.js";
import { createSpanBindings, createStepBinding } from "./keyboard.js";
import { playback } from "./playback.js";
import { MODEL_ONLY_TEXT, NO_REFERENCE_TEXT, ReferenceRow } from "./reference_row.js";
import { clamp, isSameClip, moveEdges, overlaps } from "./spans.js";
import { showStatus, showWarning } from "./status.js";

const CELL_KEYS = [..."1234567890"];
// Below this expected number of tokens, the page suggests the next gloss.
const MIN_REMAINING_COUNT = 1;
const NO_MARKS = { isMarked: false, isUndecided: false, newGloss: null };

export class GlossView {
  element = document.querySelector("#gloss-view");
  #session;
  #glosses = [];
  #gloss = null;
  #focusIndex = 0;
  #loadCount = 0;
  /** The candidates that were left undecided. They are not offered again until another gloss is opened. */
  #undecidedClips = [];
  /** The [cell, state] before each edit of this page. */
  #edits = [];
  #cells = CELL_KEYS.map((key, index) => new GridCell(key, () => this.#toggleMark(index)));
  #references = new ReferenceRow(this.#find(".references"));
  #list = this.#find(".item-list");

  #filmStrip = new FilmStrip(this.#find(".film-strip"), {
    sizePx: SMALL_TILE_PX,
    onMoveEdges: (edges) => this.#moveEdges(edges),
  });

  glossField = new GlossField(this.#find(".gloss-field"), {
    placeholder: "Type to relabel the focused clip",
    findCompletions: (text, passedGlosses) => fetchCompletions(text, this.#focusedCell.state, passedGlosses),
    onSubmit: (newGloss) => this.#editFocusedCell({ ...NO_MARKS, newGloss }),
  });

  bindings = [
    { keys: CELL_KEYS, label: "1–9, 0", description: "mark", run: (index) => this.#toggleMark(index) },
    { keys: ["Enter", "Shift+Enter"], run: (index) => this.#commitPage(index === 0) },
    createStepBinding("ArrowUp", "ArrowDown", "↑ ↓", "focus", (step) => this.#focusCell(this.#focusIndex + step)),
    { label: "A–Z", description: "relabel" },
    { keys: ["?"], description: "leave undecided", run: () => this.#toggleUndecided() },
    ...createSpanBindings({
      getSpan: () => this.#focusedCell.state,
      onMoveEdges: (edges) => this.#moveEdges(edges),
      onSetHand: (hand) => this.#editFocusedCell({ hand }),
    }),
    createStepBinding("PageUp", "PageDown", "PgUp PgDn", "gloss", (step) => this.#stepGloss(step)),
    { keys: ["/"], description: "find a gloss", run: () => this.#startGlossSearch() },
  ];

  constructor(session) {
    this.#session = session;
    this.#find(".clip-grid").append(...this.#cells.map((cell) => cell.element));
    this.#find(".confirm-marked").onclick = () => this.#commitPage(true);
    this.#find(".reject-marked").onclick = () => this.#commitPage(false);
  }

  /** Show the gloss with the most to find, or continue where the view was left. */
  async activate() {
    this.#edits = [];
    if (this.#gloss === null) this.#showPlaceholder("Loading…");
    await this.#loadGlosses();
    if (this.#gloss !== null) return this.refresh();
    const gloss = this.#session.state.initial_glosses?.[0] ?? this.#glosses[0]?.gloss;
    if (gloss !== undefined) return this.#openGloss(gloss);
    this.#showPlaceholder("No gloss has a reference yet. Press F3 and gloss a few signs, then come back to find more.");
  }

  /** Fetch the page again, after a change that this view did not make. Clips that remain keep their marks. */
  refresh() {
    return this.#gloss === null ? this.activate() : this.#loadPage();
  }

  /** Revert the last edit of this page. Return false if there is none. */
  undoEdit() {
    const [cell, state] = this.#edits.pop() ?? [];
    if (!cell) return false;
    cell.setState(state);
    this.#renderCommitButtons();
    return true;
  }

  /** Return whether this view can have made `decisions`. */
  canShowDecisions(decisions) {
    return decisions.every(({ kind }) => kind === "confirm" || kind === "reject");
  }

  /** Show the page of the undone `decisions` again, with the confirmed clips marked. */
  async showUndoneDecisions(decisions) {
    const { gloss } = decisions.find(({ kind }) => kind === "reject") ?? decisions[0];
    if (this.#glosses.length === 0) await this.#loadGlosses();
    // A decision has the gloss in the language of its tier, which the list may not have.
    const isListed = this.#glosses.some((entry) => entry.gloss === gloss);
    await this.#openGloss(isListed ? gloss : (this.#gloss ?? gloss));
    for (const { kind, recording, start_ms, end_ms, hand, gloss: newGloss } of decisions) {
      const cell = this.#usedCells.find(
        ({ candidate }) => candidate.recording === recording && overlaps(candidate, { start_ms, end_ms }),
      );
      const marks = newGloss === cell?.candidate.gloss ? { isMarked: true } : { newGloss };
      if (kind === "confirm") cell?.setState({ ...cell.state, start_ms, end_ms, hand, ...marks });
    }
    this.#renderCommitButtons();
  }

  get #usedCells() {
    return this.#cells.filter((cell) => cell.candidate);
  }

  get #focusedCell() {
    return this.#cells[this.#focusIndex];
  }

  get #glossIndex() {
    return this.#glosses.findIndex(({ gloss }) => gloss === this.#gloss);
  }

  #find(selector) {
    return this.element.querySelector(selector);
  }

  async #loadGlosses() {
    await this.#session.waitForCommits();
    this.#glosses = await getJson("glosses");
    const items = this.#glosses.map(({ gloss, expected_count }) =>
      createListItem(gloss, formatExpectedCount(expected_count), () => this.#openGloss(gloss)),
    );
    this.#list.replaceChildren(...items);
    selectListItem(this.#list, this.#glossIndex);
  }

  #stepGloss(step) {
    const entry = this.#glosses[this.#glossIndex + step];
    if (entry) this.#openGloss(entry.gloss);
    else showWarning(`This is the ${step > 0 ? "last" : "first"} gloss.`);
  }

  #startGlossSearch() {
    const findCompletions = (text) => {
      const findPosition = ({ gloss }) => gloss.toLocaleLowerCase().indexOf(text.toLocaleLowerCase());
      const matches = this.#glosses.filter((entry) => findPosition(entry) >= 0);
      const getRank = (entry) => findPosition(entry) + (entry.gloss.length === text.length ? 0 : 1);
      return matches.sort((first, second) => getRank(first) - getRank(second));
    };
    const onSubmit = (gloss) => this.#openGloss(gloss);
    this.glossField.startTyping({ placeholder: "Find a gloss", findCompletions, onSubmit });
  }

  #openGloss(gloss) {
    this.#gloss = gloss;
    this.#undecidedClips = [];
    selectListItem(this.#list, this.#glossIndex);
    this.#find("h2").textContent = gloss;
    this.#find(".remaining").textContent = "";
    this.#references.showReferences([], "");
    this.#showPlaceholder("Loading…");
    return this.#loadPage();
  }

  async #loadPage() {
    const loadCount = ++this.#loadCount;
    try {
      await this.#session.waitForCommits();
      if (loadCount !== this.#loadCount) return;
      const count = CELL_KEYS.length + this.#undecidedClips.length;
      const page = await getJson("candidates", { gloss: this.#gloss, count });
      if (loadCount === this.#loadCount) this.#showPage(page);
    } catch (error) {
      if (loadCount !== this.#loadCount || this.#usedCells.length > 0) return;
      this.#showPlaceholder(`The next page cannot be loaded. ${error.message}`);
    }
  }

  #showPage({ references, candidates, upcoming, expected_remaining }) {
    // A gloss has candidates only if it has a reference.
    this.#references.showReferences(references, candidates.length > 0 ? MODEL_ONLY_TEXT : NO_REFERENCE_TEXT);
    const isExhausted = expected_remaining < MIN_REMAINING_COUNT;
    this.#find(".remaining").textContent = isExhausted
      ? "Little is left to find. PgDn opens the next gloss."
      : `About ${Math.round(expected_remaining)} left to find`;
    const listItem = this.#list.children[this.#glossIndex];
    if (listItem) listItem.lastChild.textContent = formatExpectedCount(expected_remaining);

    const isOffered = (candidate) => !this.#undecidedClips.some((clip) => isSameClip(clip, candidate));
    this.#showCandidates(candidates.filter(isOffered).slice(0, CELL_KEYS.length));
    if (this.#usedCells.length === 0) this.#showPlaceholder("No candidate is left. PgDn opens the next gloss.");
    setPrefetchRanges(upcoming.map((clip) => this.#cells[0].player.getFrameRange(clip)));
  }

  #showPlaceholder(text) {
    this.#showCandidates([]);
    showText(this.#find(".placeholder"), text);
  }

  #showCandidates(candidates) {
    const previousCells = this.#usedCells.map(({ candidate, state }) => ({ candidate, state }));
    const isUnchanged = (candidate, index) => isSameClip(candidate, previousCells[index].candidate);
    if (candidates.length > 0 && candidates.length === previousCells.length && candidates.every(isUnchanged)) return;

    for (const [index, cell] of this.#cells.entries()) {
      const candidate = candidates[index] ?? null;
      cell.showCandidate(candidate, candidate && this.#session.getRecording(candidate.recording));
      const previous = candidate && previousCells.find((other) => isSameClip(other.candidate, candidate));
      if (previous) cell.setState(previous.state);
    }
    playback.isPaused = false;
    this.#edits = [];
    this.glossField.stopTyping();
    showText(this.#find(".placeholder"), "");
    this.#focusCell(0);
    this.#renderCommitButtons();
  }

  #focusCell(index) {
    this.#focusIndex = clamp(index, 0, Math.max(0, this.#usedCells.length - 1));
    for (const cell of this.#cells) cell.element.ariaCurrent = cell === this.#focusedCell || null;
    this.#filmStrip.followPlayer(this.#focusedCell.player);
  }

  #toggleMark(index) {
    const { state } = this.#cells[index];
    if (!state) return;
    this.#focusCell(index);
    this.#editFocusedCell({ ...NO_MARKS, isMarked: !state.isMarked });
  }

  #toggleUndecided() {
    this.#editFocusedCell({ ...NO_MARKS, isUndecided: !this.#focusedCell.state?.isUndecided });
  }

  #moveEdges(edges) {
    const { state } = this.#focusedCell;
    this.#editFocusedCell(moveEdges(state, edges, this.#session.getRecording(state.recording)));
  }

  #editFocusedCell(fields) {
    const cell = this.#focusedCell;
    if (!cell.state) return;
    this.#edits.push([cell, cell.state]);
    cell.setState({ ...cell.state, ...fields });
    this.#renderCommitButtons();
  }

  #renderCommitButtons() {
    const states = this.#usedCells.map((cell) => cell.state).filter((state) => !state.isUndecided && !state.newGloss);
    const markedCount = states.filter((state) => state.isMarked).length;
    const otherCount = states.length - markedCount;
    const describeCommit = (markedVerb, otherVerb) =>
      markedCount === 0
        ? `${otherVerb} all ${otherCount}`
        : `${markedVerb} the ${markedCount} marked, ${otherVerb.toLowerCase()} the other ${otherCount}`;
    this.#find(".confirm-marked span").textContent = describeCommit("Confirm", "Reject");
    this.#find(".reject-marked span").textContent = describeCommit("Reject", "Confirm");
    this.#find(".commit-buttons").classList.toggle("unused", this.#usedCells.length === 0);
  }

  /** Commit the clips that have played through. The others are offered again. */
  #commitPage(isMarkedRight) {
    const cells = this.#usedCells;
    if (cells.length === 0) return;
    const isPending = ({ player, state }) => !player.hasPlayed && !state.isUndecided;
    // Committing now would discard a mark or an edit.
    const isEdited = (cell) => cell.state.isMarked || this.#edits.some(([editedCell]) => editedCell === cell);
    const pendingCells = cells.filter(isPending);
    if (pendingCells.length === cells.length || pendingCells.some(isEdited)) {
      return showWarning("Not recorded: the clips have not played through yet.");
    }
    const playedCells = cells.filter((cell) => !isPending(cell));
    const decisions = playedCells.flatMap((cell) => cell.listDecisions(isMarkedRight));
    if (decisions.length > 0) this.#session.commitDecisions(decisions);
    this.#undecidedClips.push(...cells.filter((cell) => cell.state.isUndecided).map((cell) => cell.candidate));

    const countKind = (kind) => decisions.filter((decision) => decision.kind === kind).length;
    const omission = pendingCells.length > 0 ? ` Left out ${formatCount(pendingCells.length, "unplayed clip")}.` : "";
    showStatus(`Confirmed ${countKind("confirm")}, rejected ${countKind("reject")}.${omission}`);
    this.#showPlaceholder("Ranking…");
    this.#loadPage();
  }
}

function formatExpectedCount(count) {
  return count < MIN_REMAINING_COUNT ? "<1" : `~${Math.round(count)}`;
}
