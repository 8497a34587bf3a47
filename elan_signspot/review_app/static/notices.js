/** The notices below the header, and the save state and notes in it. */

import { createElement, createKeyLabel } from "./dom.js";
import { formatCount, formatTime } from "./formatting.js";

const MAX_LISTED_ITEMS = 3;

export class Notices {
  #session;
  #element = document.querySelector("#notices");
  #conflicts = [];
  #renderedJson = "";

  constructor(session) {
    this.#session = session;
    session.addEventListener("change", () => this.#render());
    session.addEventListener("conflict", (event) => {
      this.#conflicts.push(...event.detail);
      this.#render();
    });
  }

  /** The key bindings of the notices that are shown. */
  get bindings() {
    const actions = this.#listNotices().flatMap((notice) => notice.actions ?? []);
    return actions.filter((action) => action.key).map(({ key, run }) => ({ keys: [key], run }));
  }

  #render() {
    const { state, outbox, isFinished } = this.#session;
    const notices = isFinished ? [] : this.#listNotices();
    const notes = state?.notes ?? [];
    const isSaved = outbox.waitingCommits.length + outbox.refusedCommits.length === 0;
    const saveState = `${state?.confirmed_count} confirmed · ${isSaved ? "saved" : "unsaved"}`;
    document.querySelector("#save-state").textContent = this.#session.isReady ? saveState : "";

    // Replacing unchanged elements would move the focus, and repeat the alert to a screen reader.
    const json = JSON.stringify([notices, notes]);
    if (json === this.#renderedJson) return;
    this.#renderedJson = json;
    this.#element.replaceChildren(...notices.map(createNotice));
    const details = document.querySelector("#notes");
    details.hidden = notes.length === 0;
    details.querySelector("summary").textContent = formatCount(notes.length, "note");
    details.querySelector("ul").replaceChildren(...notes.map((note) => createElement("li", {}, note)));
  }

  #listNotices() {
    return [
      this.#describeConnection(),
      this.#describePendingWrites(),
      this.#describeLostGlosses(),
      this.#describeConflicts(),
      this.#describeDeferredCommits(),
      ...this.#session.outbox.refusedCommits.map((commit) => this.#describeRefusal(commit)),
    ].filter(Boolean);
  }

  #describeConnection() {
    const { connectionError, outbox, state } = this.#session;
    if (state?.state === "failed") return null;
    const count = countDecisions(outbox.waitingCommits);
    if (!connectionError && !(outbox.error && count > 0)) return null;
    let text = outbox.error?.message;
    if (connectionError?.status === 0) text = "SignSpot is not responding. Start the review again.";
    else if (connectionError) text = "SignSpot was restarted. Continue in the tab that it opened.";
    if (count > 0) text += ` This browser keeps ${formatCount(count, "unsaved decision")}, and retries until saved.`;
    return { name: "unsaved", text };
  }

  #describePendingWrites() {
    const writes = this.#session.state?.pending_writes ?? [];
    if (writes.length === 0) return null;
    const reasons = joinItems(
      writes.map(({ file, reason }) => (reason.includes(file) ? reason : `${file}: ${reason}`)),
    );
    return { name: "pending", text: `Saved in the journal, but not yet in the EAF. SignSpot keeps trying. ${reasons}` };
  }

  #describeLostGlosses() {
    const count = this.#session.state?.lost_count;
    if (!count) return null;
    return {
      name: "lost",
      text: `Another program's save removed ${formatCount(count, "gloss", "glosses")} that you had confirmed.`,
      actions: [
        { key: "F8", label: "Restore", run: () => this.#session.resolveLostGlosses(true) },
        { key: "F9", label: "Leave removed", run: () => this.#session.resolveLostGlosses(false) },
      ],
    };
  }

  #describeConflicts() {
    if (this.#conflicts.length === 0) return null;
    const dismissConflicts = () => {
      this.#conflicts = this.#conflicts.slice(MAX_LISTED_ITEMS);
      this.#render();
    };
    const actions = [{ key: "Escape", label: "Dismiss", run: dismissConflicts }];
    return { name: "conflict", text: joinItems(this.#conflicts), actions };
  }

  #describeDeferredCommits() {
    const { outbox } = this.#session;
    const commits = outbox.deferredCommits;
    if (commits.length === 0) return null;
    const files = new Set(commits.flatMap((commit) => commit.decisions.map((decision) => decision.file)));
    const count = formatCount(countDecisions(commits), "unsaved decision");
    return {
      name: "deferred",
      text: `This browser keeps ${count} from an earlier review. To save, review ${[...files].join(", ")} again.`,
      actions: [{ label: "Discard", run: () => commits.forEach((commit) => outbox.removeCommit(commit)) }],
    };
  }

  #describeRefusal(commit) {
    const [{ file, fields }] = commit.decisions;
    const count = formatCount(commit.decisions.length, "decision");
    const first = `${fields.new_gloss ?? fields.gloss ?? "no sign"} at ${formatTime(fields.start_ms)} in ${file}`;
    return {
      name: "refused",
      text: `SignSpot refused ${count} (${first}). ${commit.refusal}`,
      actions: [{ label: "Discard", run: () => this.#session.outbox.removeCommit(commit) }],
    };
  }
}

function createNotice({ name, text, actions = [] }) {
  const buttons = actions.map(({ key, label, run }) =>
    createElement("button", { onclick: run }, key ? createKeyLabel(key.replace("Escape", "Esc")) : "", ` ${label}`),
  );
  return createElement("div", { className: `notice ${name}` }, createElement("p", {}, text), ...buttons);
}

function countDecisions(commits) {
  return commits.reduce((count, commit) => count + commit.decisions.length, 0);
}

function joinItems(sentences) {
  const omittedCount = sentences.length - MAX_LISTED_ITEMS;
  return sentences.slice(0, MAX_LISTED_ITEMS).join(" ") + (omittedCount > 0 ? ` And ${omittedCount} more.` : "");
}
