/**
 * The page's copy of the server's session, and all writes to it.
 *
 * Events: "change" when anything that the header or a notice shows has changed, "stale" when a view must fetch its data
 * again because of another tab or a lost connection, and "conflict", whose `detail` lists the server's sentences.
 */

import { getJson, postJson } from "./api.js";
import { Outbox } from "./outbox.js";

const POLL_INTERVAL_MS = 1000;
const LOADING_POLL_INTERVAL_MS = 200;

export class Session extends EventTarget {
  /** The last response of api/session. */
  state = null;
  connectionError = null;
  isFinished = false;
  outbox = new Outbox(this, {
    onChange: () => this.#emitEvent("change"),
    onAcknowledge: (response, isOwn) => this.#handleAcknowledgement(response, isOwn),
  });
  #recordingById = new Map();
  #recordingByKey = new Map();
  #revision = null;
  #writeCount = 0;

  /** Whether the server has loaded its recordings. */
  get isReady() {
    return this.state?.state === "ready";
  }

  /** Return the recording with `id`. */
  getRecording(id) {
    return this.#recordingById.get(id);
  }

  /** Return the open recording with `key`, or undefined. */
  findRecordingByKey(key) {
    return this.#recordingByKey.get(key);
  }

  /** Fetch the state and retry the outbox, until the review is finished. */
  async pollServer() {
    while (!this.isFinished) {
      await this.fetchState();
      await new Promise((resolve) => setTimeout(resolve, this.isReady ? POLL_INTERVAL_MS : LOADING_POLL_INTERVAL_MS));
    }
  }

  /** Fetch the state once, and retry the outbox. */
  async fetchState() {
    const writeCount = this.#writeCount;
    const wasReady = this.isReady;
    let isStale = Boolean(this.connectionError || this.outbox.error);
    try {
      this.state = await getJson("session");
      this.connectionError = null;
    } catch (error) {
      this.connectionError = error;
    }
    if (this.isReady && !this.connectionError) {
      this.#recordingById = new Map(this.state.recordings.map((recording) => [recording.id, recording]));
      this.#recordingByKey = new Map(this.state.recordings.map((recording) => [recording.key, recording]));
      // A response that crossed one of this tab's writes has an outdated revision.
      if (writeCount === this.#writeCount && this.outbox.waitingCommits.length === 0) {
        isStale ||= wasReady && this.state.revision !== this.#revision;
        this.#revision = this.state.revision;
      }
      this.outbox.loadStoredCommits(wasReady ? undefined : 0);
      this.outbox.flushCommits().then((isFlushed) => isFlushed && isStale && this.#emitEvent("stale"));
    }
    this.#emitEvent("change");
  }

  /** Record `decisions` as one commit. It returns at once, and the outbox delivers them. */
  commitDecisions(decisions) {
    this.outbox.addCommit(decisions);
  }

  /** Wait until the server has every decision. Throw the outbox's error if it cannot take them now. */
  async waitForCommits() {
    if (!(await this.outbox.flushCommits())) throw this.outbox.error;
  }

  /** Undo the last commit, and return its decisions, or none if there is no commit. */
  async undoCommit() {
    await this.waitForCommits();
    this.#writeCount++;
    const { revision, decisions } = await postJson("undo");
    this.#writeCount++;
    this.#revision = revision;
    this.fetchState();
    return decisions;
  }

  /** Restore or dismiss the confirmed glosses that another program has removed. */
  async resolveLostGlosses(restore) {
    await postJson("restore", { restore });
    await this.fetchState();
  }

  /** End the review, once the server has every decision. */
  async finishReview() {
    await this.waitForCommits();
    await postJson("finish");
    this.isFinished = true;
    this.#emitEvent("change");
  }

  #handleAcknowledgement({ revision, conflicts }, isOwn) {
    const isExpected = isOwn && revision === this.#revision + 1 && conflicts.length === 0;
    this.#writeCount++;
    this.#revision = revision;
    if (conflicts.length > 0) this.#emitEvent("conflict", conflicts);
    if (!isExpected) this.#emitEvent("stale");
  }

  #emitEvent(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
