/**
 * The commits that the server has not acknowledged. They are sent in order, and retried under the same id.
 *
 * Each is also stored in localStorage, so that another tab, or the page of a restarted server, can send it. A stored
 * decision names its recording by key, because ids differ between runs of the server.
 */

import { postJson } from "./api.js";

const STORAGE_PREFIX = "signspot-commit:";
// Another tab's commit is taken over at this age. Until then, that tab is probably sending it.
const TAKEOVER_AGE_MS = 3000;

export class Outbox {
  /** The error of the last attempt, if it is worth retrying. */
  error = null;
  #commits = new Map();
  #session;
  #onChange;
  #onAcknowledge;
  #flushPromise = null;
  #lastCreatedMs = 0;

  /** `onAcknowledge` receives each response, and whether this tab created the commit. */
  constructor(session, { onChange, onAcknowledge }) {
    this.#session = session;
    this.#onChange = onChange;
    this.#onAcknowledge = onAcknowledge;
    // A stored commit disappears when another tab has sent or discarded it.
    window.addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(STORAGE_PREFIX) && newValue === null) this.#commits.delete(key.slice(STORAGE_PREFIX.length));
    });
  }

  /** The commits that will be sent, oldest first. */
  get waitingCommits() {
    return this.#listCommits((commit) => !commit.refusal && this.#hasOpenRecordings(commit));
  }

  /** The commits that the server will never accept. Each has the reason as `refusal`. */
  get refusedCommits() {
    return this.#listCommits((commit) => commit.refusal);
  }

  /** The commits of an earlier run, whose recordings are not open now. */
  get deferredCommits() {
    return this.#listCommits((commit) => !commit.refusal && !this.#hasOpenRecordings(commit));
  }

  /** Store `decisions` as one commit, and start sending it. */
  addCommit(decisions) {
    this.#lastCreatedMs = Math.max(Date.now(), this.#lastCreatedMs + 1);
    const commit = {
      id: crypto.randomUUID(),
      created_ms: this.#lastCreatedMs,
      decisions: decisions.map(({ recording, ...fields }) => {
        const { key, file } = this.#session.getRecording(recording);
        return { recording_key: key, file, fields };
      }),
    };
    this.#commits.set(commit.id, { ...commit, isOwn: true });
    try {
      localStorage.setItem(STORAGE_PREFIX + commit.id, JSON.stringify(commit));
    } catch {
      // Storage is full or disabled. The commit stays in memory, and the page warns before it is closed.
    }
    this.flushCommits();
    this.#onChange();
  }

  /** Forget `commit`. */
  removeCommit(commit) {
    this.#commits.delete(commit.id);
    try {
      localStorage.removeItem(STORAGE_PREFIX + commit.id);
    } catch {
      // Storage is disabled, so the commit was never stored.
    }
    this.#onChange();
  }

  /** Take over the stored commits that are at least `minAgeMs` old. */
  loadStoredCommits(minAgeMs = TAKEOVER_AGE_MS) {
    for (const commit of readStoredCommits()) {
      const isOld = Math.abs(Date.now() - commit.created_ms) >= minAgeMs;
      if (isOld && !this.#commits.has(commit.id)) this.#commits.set(commit.id, commit);
    }
  }

  /** Send the waiting commits. Resolve to whether none is left, which is false after the first retryable error. */
  flushCommits() {
    if (this.waitingCommits.length === 0) {
      this.error = null;
      return Promise.resolve(true);
    }
    this.#flushPromise ??= this.#sendWaitingCommits();
    return this.#flushPromise;
  }

  async #sendWaitingCommits() {
    try {
      while (this.waitingCommits.length > 0) await this.#sendCommit(this.waitingCommits[0]);
      this.error = null;
    } catch (error) {
      this.error = error;
    }
    this.#flushPromise = null;
    this.#onChange();
    return this.error === null;
  }

  async #sendCommit(commit) {
    const decisions = commit.decisions.map(({ recording_key, fields }) => ({
      ...fields,
      recording: this.#session.findRecordingByKey(recording_key).id,
    }));
    try {
      const response = await postJson("commit", { id: commit.id, decisions });
      this.removeCommit(commit);
      this.#onAcknowledge(response, Boolean(commit.isOwn));
    } catch (error) {
      if (!error.isPermanent) throw error;
      commit.refusal = error.message;
    }
  }

  #listCommits(predicate) {
    return [...this.#commits.values()].filter(predicate).sort((first, second) => first.created_ms - second.created_ms);
  }

  #hasOpenRecordings(commit) {
    return commit.decisions.every((decision) => this.#session.findRecordingByKey(decision.recording_key));
  }
}

function readStoredCommits() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
    return keys.map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean);
  } catch {
    return []; // Storage is disabled.
  }
}
