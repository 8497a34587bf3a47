/** The view "In order": one recording's segments, one after another, each with its five candidates. */

import { getJson } from "./api.js";
import { CandidateCards } from "./candidate_cards.js";
import { ClipPlayer } from "./clip_player.js";
import { createElement, createKeyLabel, showText } from "./dom.js";
import { FilmStrip } from "./film_strip.js";
import { HAND_LABELS, formatCount, formatPercent, formatRecording, formatTime } from "./formatting.js";
import { LARGE_TILE_PX, setPrefetchRanges } from "./frame_store.js";
import { GlossField, fetchCompletions } from "./gloss_field.js";
import { HAND_BY_KEY, createSpanBindings, createStepBinding } from "./keyboard.js";
import { playback } from "./playback.js";
import { RecordingTimeline } from "./recording_timeline.js";
import { MODEL_ONLY_TEXT, NO_REFERENCE_TEXT } from "./reference_row.js";
import { SegmentQueue } from "./segment_queue.js";
import { FRAME_MS, clamp, moveEdges, roundToFrame, toClip } from "./spans.js";
import { showStatus, showWarning } from "./status.js";
import { TimelineStrip } from "./timeline_strip.js";

const CONTEXT_MS = 240;
const PREFETCH_SEGMENT_COUNT = 4;
const JUMP_MS = 10_000;
// An inserted segment fills the gap before the current one, within these limits.
const MIN_INSERTED_MS = 200;
const MAX_INSERTED_MS = 800;
// A longer pause separates two signs, so merging across it is a slip.
const MAX_MERGE_GAP_MS = 2000;

export class OrderView {
  element = document.querySelector("#order-view");
  #session;
  #recording = null;
  #queue = null;
  /** The latest clip of each gloss that this view has confirmed. Segments that were fetched earlier do not have it. */
  #confirmedClips = new Map();
  #timeline = null;
  #decisionCount = 0;
  #player = new ClipPlayer({ sizePx: LARGE_TILE_PX, contextMs: CONTEXT_MS, priority: 2 });
  #cards = new CandidateCards(this.#find(".candidate-cards"), (index) => this.#pickCard(index));
  #chooser = this.#find(".recording-chooser");
  #slider = this.#find(".position-slider");

  #filmStrip = new FilmStrip(this.#find(".film-strip"), {
    sizePx: LARGE_TILE_PX,
    onMoveEdges: (edges) => this.#editSegment(() => this.#moveEdges(edges)),
    onSplit: (timeMs) => this.#editSegment(() => this.#splitSegment(timeMs)),
  });

  #timelineStrip = new TimelineStrip(this.#find(".timeline"), {
    onSeek: (timeMs) => this.#queue.seekTo(timeMs),
    onInsert: (span) => this.#queue.insertSegment(span),
    onOpenAnnotation: (annotation) => this.#queue.insertSegment({ ...annotation, annotation, isHandChosen: true }),
  });

  glossField = new GlossField(
    this.#find(".gloss-field"),
    {
      placeholder: "Type another gloss",
      findCompletions: (text, passedGlosses) => {
        const { current } = this.#queue;
        const candidateGlosses = (current?.candidates ?? []).map(({ gloss }) => gloss);
        return fetchCompletions(text, current, [...passedGlosses, ...candidateGlosses]);
      },
      onSubmit: (gloss) => this.#confirmGloss(gloss),
    },
    () => this.#renderChoices(),
  );

  bindings = [
    { keys: [..."12345"], label: "1–5", description: "confirm", run: (index) => this.#pickCard(index) },
    { keys: ["Enter"], run: () => this.#pickCard(0) },
    { label: "A–Z", description: "type a gloss" },
    { keys: ["0"], description: "no sign", run: () => this.#skipSegment() },
    createStepBinding("ArrowUp", "ArrowDown", "↑ ↓", "segment", (step) => this.#stepSegment(step)),
    ...createSpanBindings({
      getSpan: () => this.#queue.current,
      onMoveEdges: (edges) => this.#editSegment(() => this.#moveEdges(edges)),
      onSetHand: (hand) => this.#editSegment(() => this.#queue.setHand(hand)),
    }),
    { keys: ["/"], description: "split (or Shift+click)", run: () => this.#editSegment(() => this.#splitSegment()) },
    { keys: ["+"], description: "merge with next", run: () => this.#editSegment(() => this.#mergeSegments()) },
    { keys: ["*"], description: "insert (or drag the timeline)", run: () => this.#insertSegment() },
    createStepBinding("Shift+ArrowUp", "Shift+ArrowDown", "Shift+↑ ↓", "10 s", (step) => this.#jumpBy(step * JUMP_MS)),
    createStepBinding("PageUp", "PageDown", "PgUp PgDn", "recording", (step) => this.#stepRecording(step)),
  ];

  constructor(session) {
    this.#session = session;
    this.#find(".main-clip").append(this.#player.element);
    for (const [key, hand] of Object.entries(HAND_BY_KEY)) {
      const onclick = () => this.#editSegment(() => this.#queue.setHand(hand));
      const button = createElement("button", { value: hand, onclick }, createKeyLabel(key), ` ${HAND_LABELS[hand]}`);
      this.#find(".hand-buttons").append(button);
    }
    this.#chooser.addEventListener("change", () => {
      this.#openRecording(session.state.recordings[this.#chooser.selectedIndex]);
      this.glossField.focusInput();
    });
    session.addEventListener("change", () => {
      const option = this.#chooser.selectedOptions[0];
      const label = option && describeRecording(session.getRecording(this.#recording.id));
      if (option && option.textContent !== label) option.textContent = label;
    });
    this.#slider.addEventListener("change", () => {
      this.#queue.seekTo(this.#slider.valueAsNumber);
      this.glossField.focusInput();
    });
  }

  /** Show the first recording, or continue where the view was left. */
  activate() {
    if (!this.#recording) return this.#openRecording(this.#session.state.recordings[0]);
    this.#queue.clearEdits();
    return this.refresh();
  }

  /** Fetch the data again, after a change that this view did not make. */
  async refresh() {
    this.#confirmedClips.clear();
    await Promise.all([this.#queue.refreshSegments(), this.#loadTimeline()]);
  }

  /** Revert the last edit that is not yet decided. Return false if there is none. */
  undoEdit() {
    return this.#queue.undoEdit();
  }

  /** Return whether this view can have made `decisions`. */
  canShowDecisions(decisions) {
    return decisions.length === 1 && decisions[0].kind !== "reject";
  }

  /** Offer the segment of the undone `decisions` again, with the edges and hand that it had. */
  async showUndoneDecisions([{ kind, recording, start_ms, end_ms, gloss, hand }]) {
    this.#confirmedClips.clear();
    this.#selectRecording(this.#session.getRecording(recording));
    const fields = { start_ms, end_ms, hand, isHandChosen: Boolean(hand) };
    if (kind === "keep" || kind === "relabel") fields.annotation = { ...fields, gloss };
    this.#queue.insertSegment(fields);
    this.#queue.clearEdits();
    await this.#loadTimeline();
  }

  #find(selector) {
    return this.element.querySelector(selector);
  }

  async #openRecording(recording) {
    this.#selectRecording(recording);
    await Promise.all([this.#queue.seekTo(recording.start_ms), this.#loadTimeline()]);
  }

  #selectRecording(recording) {
    if (recording.id !== this.#recording?.id) this.#timeline = null;
    this.#recording = recording;
    const queue = new SegmentQueue(this.#session, recording, (isSameSegment) => {
      if (queue === this.#queue) this.#render(isSameSegment);
    });
    this.#queue = queue;
    const options = this.#session.state.recordings.map((other) =>
      createElement("option", { selected: other.id === recording.id }, describeRecording(other)),
    );
    this.#chooser.replaceChildren(...options);
    Object.assign(this.#slider, { min: recording.start_ms, max: recording.end_ms });
  }

  async #loadTimeline() {
    const { id } = this.#recording;
    let response;
    let decisionCount;
    // A decision that is made during the request may be missing from the response.
    while (decisionCount !== this.#decisionCount) {
      decisionCount = this.#decisionCount;
      await this.#session.waitForCommits();
      response = await getJson("timeline", { recording: id });
    }
    if (id !== this.#recording.id) return;
    this.#timeline = new RecordingTimeline(response);
    this.#filmStrip.followPlayer(this.#player, this.#timeline.annotations);
    this.#render(true);
  }

  #stepRecording(step) {
    const recording = this.#session.state.recordings[this.#chooser.selectedIndex + step];
    if (recording) this.#openRecording(recording);
    else showWarning(`This is the ${step > 0 ? "last" : "first"} recording.`);
  }

  #stepSegment(step) {
    const queue = this.#queue;
    if (step > 0) {
      if (queue.current) queue.advance(false);
      return;
    }
    const previous = this.#timeline?.findPreviousSegment(queue.current?.proposed.start_ms ?? queue.positionMs);
    if (previous) queue.seekTo(previous.start_ms, { isBoundary: true });
    else showWarning("No earlier segment is undecided. Undo, or click a gloss on the timeline.");
  }

  #jumpBy(offsetMs) {
    this.#queue.seekTo(clamp(this.#queue.positionMs + offsetMs, this.#recording.start_ms, this.#recording.end_ms));
  }

  #editSegment(applyEdit) {
    const { current } = this.#queue;
    if (current?.annotation) showWarning("Only the text of an existing gloss can be changed here.");
    else if (current) applyEdit();
  }

  /** Move `edges`, but not into a gloss of the same hand, because annotations on a tier cannot overlap. */
  #moveEdges(edges) {
    const { current } = this.#queue;
    const span = moveEdges(current, edges, this.#recording);
    const freeSpan = this.#timeline ? this.#timeline.findFreeSpan(span, current.hand) : span;
    const { start_ms, end_ms } = freeSpan ?? span;
    if (!freeSpan) showWarning("This hand has a gloss here. Change the hand, or undo that gloss.");
    else if (start_ms !== span.start_ms || end_ms !== span.end_ms)
      showStatus("The edge stops at a gloss of this hand.");
    this.#queue.setSpan({ start_ms, end_ms });
  }

  #splitSegment(timeMs) {
    const { current } = this.#queue;
    if (playback.isPaused) timeMs ??= FRAME_MS * roundToFrame(this.#player.timeMs);
    timeMs ??= this.#timeline?.findSplitTimeMs(current);
    if (timeMs !== undefined && this.#queue.splitAt(timeMs)) showStatus("Split. The second part comes next.");
    else showWarning("Split at a frame inside the segment.");
  }

  #mergeSegments() {
    const { current, upcoming } = this.#queue;
    const [next] = upcoming;
    if (next?.end_ms > current.end_ms && next.start_ms - current.end_ms <= MAX_MERGE_GAP_MS) {
      this.#queue.mergeWithNext();
      showStatus("Merged with the next segment.");
    } else {
      showWarning("No segment follows closely. Move the end instead.");
    }
  }

  #insertSegment() {
    const { current, positionMs } = this.#queue;
    const end_ms = current?.start_ms ?? positionMs + MAX_INSERTED_MS;
    const gapStartMs = this.#timeline?.findPreviousGlossEndMs(end_ms) ?? 0;
    this.#queue.insertSegment({
      start_ms: clamp(gapStartMs, end_ms - MAX_INSERTED_MS, end_ms - MIN_INSERTED_MS),
      end_ms,
    });
    showStatus("Inserted a segment.");
  }

  #pickCard(index) {
    if (this.glossField.isTyping) return this.glossField.submitGloss(this.glossField.completions[index]?.gloss);
    const candidate = this.#queue.current?.candidates?.[index];
    if (candidate) this.#confirmGloss(candidate.gloss);
    else showWarning(`There is no candidate ${index + 1}.`);
  }

  #confirmGloss(gloss) {
    const { annotation, hand } = this.#queue.current ?? {};
    if (!annotation) {
      if (hand) this.#decideSegment({ kind: "confirm", gloss, hand }, `Confirmed ${gloss}.`);
      else showWarning("Not recorded: choose the hand first.");
    } else if (gloss === annotation.gloss) {
      this.#decideSegment({ kind: "keep", gloss, hand }, `Kept ${gloss}.`);
    } else {
      const fields = { kind: "relabel", gloss: annotation.gloss, new_gloss: gloss, hand };
      this.#decideSegment(fields, `Changed ${annotation.gloss} to ${gloss}.`);
    }
  }

  #skipSegment() {
    this.#editSegment(() => this.#decideSegment({ kind: "skip" }, "Skipped: no sign."));
  }

  #decideSegment(fields, statusText) {
    if (!this.#player.hasStarted) return showWarning("Not recorded: the clip has not been shown yet.");
    const decision = { ...toClip(this.#queue.current), ...fields };
    this.#session.commitDecisions([decision]);
    if (decision.kind === "relabel") this.#confirmedClips.delete(decision.gloss);
    if (decision.gloss) this.#confirmedClips.set(decision.new_gloss ?? decision.gloss, toClip(decision));
    this.#decisionCount++;
    this.#timeline?.applyDecision(decision);
    showStatus(statusText);
    this.#queue.advance(true);
  }

  #render(isSameSegment) {
    const { current, upcoming, positionMs } = this.#queue;
    if (isSameSegment && current && this.#player.clip) {
      this.#player.showEditedClip(toClip(current));
    } else if (!isSameSegment) {
      playback.isPaused = false;
      this.glossField.stopTyping();
      this.#player.showClip(current && toClip(current));
      this.#filmStrip.followPlayer(this.#player, this.#timeline?.annotations);
      this.#slider.value = positionMs;
    }
    this.#timeline?.updateSegments(upcoming.filter((segment) => !segment.isLocal));
    this.#timelineStrip.showTimeline(this.#timeline, current, positionMs);
    this.#find(".segment-time").textContent = current ? describeSegment(current) : "";
    for (const button of this.#find(".hand-buttons").children) button.ariaPressed = button.value === current?.hand;
    this.#renderChoices();
    if (this.element.hidden) return;
    setPrefetchRanges(
      upcoming
        .slice(0, PREFETCH_SEGMENT_COUNT)
        .flatMap((next) => [
          this.#filmStrip.getFrameRange(next),
          ...this.#cards.listFrameRanges(next.candidates ?? []),
        ]),
    );
  }

  #renderChoices() {
    const { isTyping, completions, highlightedIndex } = this.glossField;
    const choices = isTyping
      ? completions.map((completion, index) => describeCompletion(completion, index === highlightedIndex))
      : (this.#queue.current?.candidates ?? []).map((candidate, index) =>
          describeCandidate(candidate, index, this.#confirmedClips.get(candidate.gloss)),
        );
    this.#cards.showChoices(choices);
    showText(this.#find(".placeholder"), choices.length > 0 ? "" : this.#explainNoChoices());
  }

  #explainNoChoices() {
    const { current, isLoading, error } = this.#queue;
    if (this.glossField.isTyping && current) return "No completion. Shift+Enter takes the text as typed.";
    if (isLoading || current?.candidates === null) return "Loading…";
    if (current) return "No candidate. Type the gloss, and it will be offered from then on.";
    if (error) return `The next segment cannot be loaded. ${error.message}`;
    return "No later segment is undecided. Press ↑ for one that you passed, or PgDn for the next recording.";
  }
}

function describeRecording(recording) {
  return `${formatRecording(recording)} (${formatCount(recording.gloss_count, "gloss", "glosses")})`;
}

function describeSegment({ start_ms, end_ms, annotation }) {
  return `${annotation ? `Glossed ${annotation.gloss} · ` : ""}${formatTime(start_ms)} – ${formatTime(end_ms)}`;
}

function describeCandidate({ gloss, reference, confidence }, index, confirmedClip) {
  const detail = formatPercent(confidence);
  return { gloss, reference: reference ?? confirmedClip, emptyText: MODEL_ONLY_TEXT, key: index + 1, detail };
}

function describeCompletion({ gloss, reference, is_new }, isHighlighted) {
  const key = isHighlighted ? "Enter" : "";
  return { gloss, reference, emptyText: NO_REFERENCE_TEXT, isHighlighted, key, detail: is_new ? "New gloss" : "" };
}
