/** The text field in which a gloss is typed and completed. It dispatches "typingchange" when typing starts or stops. */

import { getJson } from "./api.js";
import { createElement, createKeyLabel } from "./dom.js";
import { createStepBinding } from "./keyboard.js";
import { clamp, toClip } from "./spans.js";
import { showWarning } from "./status.js";

export const COMPLETION_COUNT = 5;

// A reviewer who types on after the first completion was shown for this long has read it, and passed it over.
const MIN_READING_MS = 400;

export class GlossField {
  /** The completions that are shown, as {gloss, reference, is_new}. */
  completions = [];
  highlightedIndex = 0;
  #input;
  #list;
  #defaultTask;
  #task = null;
  #onChange;
  #pendingUpdate = null;
  #isSubmitting = false;
  #passedGlosses = [];
  #shownAtMs = 0;

  /**
   * Fill `container`. A `task` is {placeholder, findCompletions(text, passedGlosses), onSubmit(gloss)}.
   *
   * With `onChange`, the caller shows the completions. Without it, they are listed below the field.
   */
  constructor(container, task, onChange) {
    this.#defaultTask = task;
    this.#onChange = onChange ?? (() => this.#renderList());
    this.#input = createElement("input", { ariaLabel: "Gloss", autocomplete: "off", spellcheck: false });
    this.#input.placeholder = task.placeholder;
    this.#input.addEventListener("input", (event) => this.#handleInput(event));
    this.#input.addEventListener("click", () => this.#task || this.startTyping());
    this.#list = createElement("div", { className: "completion-list" });
    container.append(this.#input, this.#list);
  }

  /** Whether keys are text instead of commands. */
  get isTyping() {
    return this.#task !== null;
  }

  /** The bindings that apply while typing. */
  bindings = [
    { keys: ["Enter"], description: "take the highlighted gloss", run: () => this.#submitHighlighted() },
    createStepBinding("ArrowUp", "ArrowDown", "↑ ↓", "highlight", (step) => this.#moveHighlight(step)),
    { keys: ["Shift+Enter"], description: "take the text as typed", run: () => this.submitGloss(this.#text) },
    { keys: ["Escape"], label: "Esc", description: "cancel", run: () => this.stopTyping() },
  ];

  /** Give the field the focus, so that the next character goes into it. */
  focusInput() {
    this.#input.focus({ preventScroll: true });
  }

  /** Treat all characters as text, until `task` is submitted or cancelled. */
  startTyping(task = this.#defaultTask) {
    this.#setTask(task);
    this.focusInput();
    this.#updateCompletions();
  }

  /** Clear the field. */
  stopTyping() {
    if (!this.#task) return;
    this.#input.value = "";
    this.#pendingUpdate = null;
    this.completions = [];
    this.#passedGlosses = [];
    this.#setTask(null);
    this.#onChange();
  }

  /** Clear the field, and pass `gloss` to the task. */
  submitGloss(gloss) {
    const task = this.#task;
    if (!task || !gloss) return;
    this.stopTyping();
    task.onSubmit(gloss);
  }

  get #text() {
    return this.#input.value.trim();
  }

  #setTask(task) {
    this.#task = task;
    this.#input.placeholder = (task ?? this.#defaultTask).placeholder;
    this.#input.classList.toggle("typing", task !== null);
    this.#input.dispatchEvent(new Event("typingchange", { bubbles: true }));
  }

  #handleInput(event) {
    const [first] = this.completions;
    const isRead = first && !this.#pendingUpdate && performance.now() - this.#shownAtMs >= MIN_READING_MS;
    if (event.inputType?.startsWith("delete")) this.#passedGlosses = [];
    else if (isRead && !first.is_new) this.#passedGlosses.push(first.gloss);

    if (this.#input.value === "" && this.#task === this.#defaultTask) this.stopTyping();
    else this.startTyping(this.#task ?? this.#defaultTask);
  }

  #updateCompletions() {
    const update = Promise.resolve(this.#task.findCompletions(this.#text, this.#passedGlosses))
      .catch((error) => {
        showWarning(`No completions. ${error.message} Shift+Enter takes the text as typed.`);
        return [];
      })
      .then((completions) => {
        if (update !== this.#pendingUpdate) return;
        this.#pendingUpdate = null;
        this.completions = completions.slice(0, COMPLETION_COUNT);
        this.highlightedIndex = 0;
        this.#shownAtMs = performance.now();
        this.#onChange();
      });
    this.#pendingUpdate = update;
  }

  /** Submit a completion of the whole text, even if a fast typist is ahead of the server. */
  async #submitHighlighted() {
    if (this.#isSubmitting) return;
    const text = this.#text;
    this.#isSubmitting = true;
    this.#input.readOnly = true;
    await this.#pendingUpdate;
    this.#input.readOnly = false;
    this.#isSubmitting = false;
    if (text === this.#text) this.submitGloss(this.completions[this.highlightedIndex]?.gloss);
  }

  async #moveHighlight(step) {
    await this.#pendingUpdate;
    this.highlightedIndex = clamp(this.highlightedIndex + step, 0, Math.max(0, this.completions.length - 1));
    this.#onChange();
  }

  #renderList() {
    const rows = this.completions.map(({ gloss, is_new }, index) => {
      const isHighlighted = index === this.highlightedIndex;
      const properties = { tabIndex: -1, ariaCurrent: isHighlighted || null, onclick: () => this.submitGloss(gloss) };
      const label = createElement("span", {}, is_new ? `${gloss} (new gloss)` : gloss);
      return createElement("button", properties, label, isHighlighted ? createKeyLabel("Enter") : "");
    });
    this.#list.replaceChildren(...rows);
  }
}

/** Return the server's completions of `prefix`, ranked for `clip`, with `passedGlosses` last. */
export async function fetchCompletions(prefix, clip, passedGlosses) {
  return clip ? getJson("complete", { prefix, passed: passedGlosses.join("\n"), ...toClip(clip) }) : [];
}
