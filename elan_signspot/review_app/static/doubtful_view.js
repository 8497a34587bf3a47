/**
 * The view "Doubtful glosses": existing tokens, each beside the references of its gloss and of an alternative.
 *
 * A group is one row of the list: a disputed token, or the tokens of two glosses that look like one sign.
 */

import { getJson } from "./api.js";
import { ClipPlayer } from "./clip_player.js";
import { createElement, createKeyLabel, createListItem, selectListItem, showText } from "./dom.js";
import { HAND_LABELS, formatCount, formatPercent, formatRecording, formatTime } from "./formatting.js";
import { LARGE_TILE_PX, setPrefetchRanges } from "./frame_store.js";
import { GlossField, fetchCompletions } from "./gloss_field.js";
import { createStepBinding } from "./keyboard.js";
import { playback } from "./playback.js";
import { MODEL_ONLY_TEXT, NO_REFERENCE_TEXT, ReferenceRow } from "./reference_row.js";
import { clamp, isSameClip, toClip } from "./spans.js";
import { showStatus, showWarning } from "./status.js";

const CONTEXT_MS = 240;
const PREFETCH_TOKEN_COUNT = 3;
const COMPARING_TEXT = "Comparing the glosses…";

export class DoubtfulView {
  element = document.querySelector("#doubtful-view");
  #session;
  /** The undecided tokens of all groups. Each has the server's fields of a disputed token, and its `group`. */
  #tokens = [];
  #groups = [];
  #index = 0;
  #changeCount = 0;
  #checkedFraction = 1;
  #isPolling = false;
  #player = new ClipPlayer({ sizePx: LARGE_TILE_PX, contextMs: CONTEXT_MS, priority: 2 });
  #options = [0, 1].map((index) => this.#createOption(index));

  glossField = new GlossField(this.#find(".gloss-field"), {
    placeholder: "Type another gloss",
    findCompletions: (text, passedGlosses) => fetchCompletions(text, this.#token, passedGlosses),
    onSubmit: (gloss) => this.#decideToken(gloss),
  });

  bindings = [
    { keys: ["1"], description: "keep", run: () => this.#pickOption(0) },
    { keys: ["Enter"], run: () => this.#pickOption(0) },
    { keys: ["2"], description: "change", run: () => this.#pickOption(1) },
    { label: "A–Z", description: "change to another gloss" },
    createStepBinding("ArrowUp", "ArrowDown", "↑ ↓", "token", (step) => this.#showToken(this.#index + step)),
    createStepBinding("PageUp", "PageDown", "PgUp PgDn", "row of the list", (step) => this.#stepGroup(step)),
  ];

  constructor(session) {
    this.#session = session;
    this.#find(".main-clip").append(this.#player.element);
  }

  /** Show the first doubtful token, or continue where the view was left. */
  activate() {
    if (!this.#token) this.#showPlaceholder(COMPARING_TEXT);
    return this.refresh();
  }

  /** Fetch the tokens again, and stay at the current one if it is still doubtful. */
  refresh() {
    return this.#loadTokens(() => this.#token);
  }

  /** Return false, because this view has no edits apart from its decisions. */
  undoEdit() {
    return false;
  }

  /** Return whether this view can have made `decisions`. */
  canShowDecisions(decisions) {
    return decisions.every(({ kind }) => kind === "keep" || kind === "relabel");
  }

  /** Show the token of the undone `decisions` again. */
  showUndoneDecisions([decision]) {
    this.#showPlaceholder(COMPARING_TEXT);
    this.#tokens = [];
    return this.#loadTokens(() => decision);
  }

  get #token() {
    return this.#tokens[this.#index];
  }

  #find(selector) {
    return this.element.querySelector(selector);
  }

  #createOption(index) {
    const label = createElement("span");
    const button = createElement(
      "button",
      { onclick: () => this.#pickOption(index) },
      createKeyLabel(index + 1),
      label,
    );
    const container = createElement("div", { className: "references" });
    this.#find(".options").append(button, container);
    return { label, references: new ReferenceRow(container) };
  }

  /** Fetch the tokens, and show the one at the clip that `getClip` then returns, or else the first. */
  async #loadTokens(getClip) {
    const changeCount = ++this.#changeCount;
    let response;
    try {
      await this.#session.waitForCommits();
      response = await getJson("label-check");
    } catch (error) {
      if (!this.#token) this.#showPlaceholder(`The doubtful glosses cannot be loaded. ${error.message}`);
      return;
    }
    if (changeCount === this.#changeCount) this.#showResponse(response, getClip());
    if (isAwaitingDisputes(response)) this.#pollDisputes();
  }

  /** Repeat the request while this view is open, until the check of a large corpus finds a token or ends. */
  async #pollDisputes() {
    if (this.#isPolling) return;
    this.#isPolling = true;
    try {
      while (!this.element.hidden) {
        const changeCount = this.#changeCount;
        await this.#session.waitForCommits();
        const response = await getJson("label-check");
        if (changeCount !== this.#changeCount) continue;
        // Showing a token again would resume its playback.
        if (this.#token && response.tokens.length === 0) this.#showProgress(response.checked_fraction);
        else this.#showResponse(response, this.#token);
        if (!isAwaitingDisputes(response)) break;
      }
    } catch (error) {
      const message = `The doubtful glosses cannot be loaded. ${error.message}`;
      if (this.#token) showWarning(message);
      else this.#showPlaceholder(message);
    } finally {
      this.#isPolling = false;
    }
  }

  #showProgress(checkedFraction) {
    this.#checkedFraction = checkedFraction;
    const text = checkedFraction < 1 ? `${formatPercent(checkedFraction)} of the recordings checked` : "";
    showText(this.#find(".check-progress"), text);
  }

  /** Show the tokens of `response`, and among them the one at `clip`, or else the first. */
  #showResponse(response, clip) {
    this.#showProgress(response.checked_fraction);
    this.#tokens = [...response.tokens.map(addDisputeGroup), ...response.pairs.flatMap(listPairTokens)];
    this.#renderList();
    // A token can be in several groups, and a new group must not change what the keys do.
    const matches = clip ? this.#tokens.filter((token) => isSameClip(token, clip)) : [];
    const match = matches.find((token) => token.alternative === clip.alternative) ?? matches[0];
    this.#showToken(this.#tokens.indexOf(match));
  }

  #renderList() {
    this.#groups = [...new Set(this.#tokens.map((token) => token.group))];
    const items = this.#groups.map((group) => createListItem(group.label, group.detail, () => this.#showGroup(group)));
    this.#find(".item-list").replaceChildren(...items);
  }

  #stepGroup(step) {
    const group = this.#groups[this.#groups.indexOf(this.#token?.group) + step];
    if (group) this.#showGroup(group);
  }

  #showGroup(group) {
    this.#showToken(this.#tokens.findIndex((token) => token.group === group));
  }

  #showPlaceholder(text) {
    this.#player.showClip(null);
    this.element.classList.add("empty");
    showText(this.#find(".placeholder"), text);
  }

  #showToken(index) {
    this.#index = clamp(index, 0, Math.max(0, this.#tokens.length - 1));
    const token = this.#token;
    if (!token || !this.#player.clip || !isSameClip(token, this.#player.clip)) this.glossField.stopTyping();
    if (!token) return this.#showPlaceholder(this.#checkedFraction < 1 ? COMPARING_TEXT : "No gloss is in doubt.");
    this.element.classList.remove("empty");
    showText(this.#find(".placeholder"), "");
    playback.isPaused = false;
    this.#player.showClip(toClip(token));
    selectListItem(this.#find(".item-list"), this.#groups.indexOf(token.group));

    const tokenCount = this.#tokens.filter((other) => other.group === token.group).length;
    const source = formatRecording(this.#session.getRecording(token.recording));
    const details = [source, formatTime(token.start_ms), HAND_LABELS[token.hand]];
    if (token.group.isPair) details.push(`${formatCount(tokenCount, "token")} left in this pair`);
    this.#find("h2").textContent = `Glossed as ${token.gloss}`;
    this.#find(".token-source").textContent = details.join(" · ");
    const [keep, change] = this.#options;
    keep.label.textContent = ` Keep ${token.gloss}`;
    keep.references.showReferences(token.references, NO_REFERENCE_TEXT);
    change.label.textContent = ` Change to ${token.alternative}`;
    change.references.showReferences(token.alternative_references, MODEL_ONLY_TEXT);

    const listFrameRanges = (next) => [
      this.#player.getFrameRange(next),
      ...keep.references.listFrameRanges(next.references),
      ...change.references.listFrameRanges(next.alternative_references),
    ];
    setPrefetchRanges(
      this.#tokens
        .slice(this.#index + 1)
        .slice(0, PREFETCH_TOKEN_COUNT)
        .flatMap(listFrameRanges),
    );
  }

  #pickOption(index) {
    if (this.#token) this.#decideToken(index === 0 ? this.#token.gloss : this.#token.alternative);
  }

  #decideToken(newGloss) {
    const token = this.#token;
    if (!token || !this.#player.hasStarted) return showWarning("Not recorded: the clip has not been shown yet.");
    const { gloss, hand } = token;
    const fields = newGloss === gloss ? { kind: "keep" } : { kind: "relabel", new_gloss: newGloss };
    this.#session.commitDecisions([{ ...toClip(token), gloss, hand, ...fields }]);
    showStatus(newGloss === gloss ? `Kept ${gloss}.` : `Changed ${gloss} to ${newGloss}.`);
    this.#changeCount++;

    // A token can be in several groups.
    const isUndecided = (other) => !(isSameClip(other, token) && other.gloss === gloss);
    const nextIndex = this.#tokens.slice(0, this.#index).filter(isUndecided).length;
    this.#tokens = this.#tokens.filter(isUndecided);
    for (const other of this.#tokens) {
      const lacksClip = other.alternative === newGloss && other.alternative_references.length === 0;
      if (lacksClip) other.alternative_references = [toClip(token)];
    }
    this.#renderList();
    this.#showToken(nextIndex);
    // The server sends the tokens of a large corpus in batches.
    if (this.#tokens.length === 0) this.activate();
  }
}

/** Return whether `response` has no disputed token, although a further request may find one. */
function isAwaitingDisputes({ tokens, checked_fraction }) {
  return tokens.length === 0 && checked_fraction < 1;
}

function addDisputeGroup(token) {
  return {
    ...token,
    group: { label: `${token.gloss} → ${token.alternative}`, detail: formatPercent(token.confidence) },
  };
}

/** Return the tokens of both glosses of `pair`. Each has the other tokens of the pair as its references. */
function listPairTokens({ glosses, clips }) {
  const group = { label: glosses.join(" ≈ "), detail: "pair", isPair: true };
  return [0, 1].flatMap((side) =>
    clips[side].map((clip) => ({
      ...clip,
      group,
      gloss: glosses[side],
      alternative: glosses[1 - side],
      references: clips[side].filter((other) => other !== clip),
      alternative_references: clips[1 - side],
    })),
  );
}
