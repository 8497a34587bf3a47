/** The entry point: the loading screen, the choice of view, and the commands that all views share. */

import { ApiError } from "./api.js";
import { DoubtfulView } from "./doubtful_view.js";
import { formatCount, formatTime } from "./formatting.js";
import { GlossView } from "./gloss_view.js";
import { isControlKey, isTextKey, runBinding, showLegend } from "./keyboard.js";
import { Notices } from "./notices.js";
import { OrderView } from "./order_view.js";
import { playback } from "./playback.js";
import { Session } from "./session.js";
import { showStatus, showWarning } from "./status.js";

const session = new Session();
const notices = new Notices(session);
const views = { gloss: new GlossView(session), order: new OrderView(session), doubtful: new DoubtfulView(session) };
const finishDialog = document.querySelector("#finish-dialog");
let currentView = null;
let undoPromise = Promise.resolve();

const functionKeyBindings = [{ keys: ["F2", "F3", "F4"], run: (index) => openView(Object.keys(views)[index]) }];
const commandBindings = [
  { keys: [" "], label: "Space", description: "pause", run: togglePause },
  { keys: ['"'], description: "type a gloss such as 1-WEEK", run: () => currentView.glossField.startTyping() },
  { keys: ["-"], run: toggleSlowMotion },
  { keys: ["Ctrl+z"], run: requestUndo },
  { keys: ["Ctrl+Enter"], run: openFinishDialog },
];

function showView(name) {
  currentView?.glossField.stopTyping();
  currentView = views[name];
  history.replaceState(null, "", `#${name}`);
  for (const view of Object.values(views)) view.element.hidden = view !== currentView;
  for (const tab of document.querySelectorAll("[data-view]")) tab.ariaCurrent = tab.dataset.view === name || null;
  currentView.glossField.focusInput();
  updateLegend();
}

function openView(name) {
  showView(name);
  return currentView.activate();
}

/** Return the name of the view in the URL. By default, several files are reviewed by gloss, and one in order. */
function chooseInitialView() {
  const { recordings, initial_glosses } = session.state;
  const name = location.hash.slice(1);
  if (Object.hasOwn(views, name)) return name;
  const fileCount = new Set(recordings.map((recording) => recording.file)).size;
  const hasGlosses = recordings.some((recording) => recording.gloss_count > 0);
  return initial_glosses?.length > 0 || (fileCount > 1 && hasGlosses) ? "gloss" : "order";
}

function listBindings() {
  const { glossField, bindings } = currentView;
  const viewBindings = glossField.isTyping ? glossField.bindings : [...bindings, ...commandBindings];
  return [...viewBindings, ...functionKeyBindings, ...notices.bindings];
}

function updateLegend() {
  showLegend(currentView ? listBindings() : []);
}

function handleKeyDown(event) {
  if (!currentView || finishDialog.open || event.isComposing || isControlKey(event)) return;
  // Moving the focus before the default action puts the character into the field.
  if (!runBinding(listBindings(), event) && isTextKey(event)) currentView.glossField.focusInput();
}

function togglePause() {
  playback.isPaused = !playback.isPaused;
  showStatus(playback.isPaused ? "Paused." : "");
}

function toggleSlowMotion() {
  playback.isSlow = !playback.isSlow;
  document.querySelector("#slow-button").ariaPressed = playback.isSlow;
}

/** Undo one step, after the steps that were requested earlier. */
function requestUndo() {
  undoPromise = undoPromise.then(undoLastStep).catch((error) => showWarning(`Cannot undo now. ${error.message}`));
}

async function undoLastStep() {
  if (currentView.undoEdit()) return showStatus("Undid the edit.");
  const decisions = await session.undoCommit();
  if (decisions.length === 0) return showWarning("There is nothing to undo.");
  const [first] = decisions;
  const subject = `${first.new_gloss ?? first.gloss ?? "the skip"} at ${formatTime(first.start_ms)}`;
  showStatus(`Undid ${decisions.length === 1 ? subject : formatCount(decisions.length, "decision")}.`);

  const isOpen = decisions.every((decision) => session.getRecording(decision.recording));
  const view = [currentView, views.doubtful, views.order, views.gloss].find((other) => other.canShowDecisions(decisions));
  if (!view || !isOpen) return currentView.refresh();
  showView(Object.keys(views).find((name) => views[name] === view));
  view.showUndoneDecisions(decisions);
}

function openFinishDialog() {
  finishDialog.querySelector("p").textContent =
    session.state.destination === "elan"
      ? "ELAN will receive the confirmed glosses as new tiers."
      : "Your decisions are written to the EAF files as you go. Finishing stops SignSpot.";
  finishDialog.returnValue = "";
  finishDialog.showModal();
}

function showSplash(title, text, progress = null) {
  const splash = document.querySelector("#splash");
  splash.hidden = false;
  splash.querySelector("h2").textContent = title;
  splash.querySelector("p").textContent = text;
  const bar = splash.querySelector("progress");
  bar.hidden = !progress;
  if (typeof progress?.fraction === "number") bar.value = progress.fraction;
  else bar.removeAttribute("value");
}

function handleSessionChange() {
  const { state, isReady, isFinished } = session;
  for (const controls of document.querySelectorAll("#view-tabs, #session-buttons")) {
    controls.inert = !isReady || isFinished;
  }
  if (isFinished) {
    currentView = null;
    for (const view of Object.values(views)) view.element.hidden = true;
    updateLegend();
    const result = state.destination === "elan" ? "Return to ELAN for the new tiers." : "The EAF files are up to date.";
    showSplash("Finished", `${result} You can close this tab.`);
  } else if (state?.state === "failed") {
    showSplash("The review cannot start", state.error);
  } else if (!isReady) {
    showSplash("Loading", state?.progress?.task ?? "", state?.progress ?? {});
  } else if (!currentView) {
    document.querySelector("#splash").hidden = true;
    openView(chooseInitialView());
  }
}

session.addEventListener("change", handleSessionChange);
session.addEventListener("stale", () => currentView?.refresh());
document.addEventListener("keydown", handleKeyDown);
document.addEventListener("typingchange", updateLegend);
// A clicked button must not take the focus, or the next Enter would press it again.
document.addEventListener("mousedown", (event) => event.target.closest("button, summary") && event.preventDefault());
for (const tab of document.querySelectorAll("[data-view]")) tab.onclick = () => openView(tab.dataset.view);
document.querySelector("#slow-button").onclick = toggleSlowMotion;
document.querySelector("#undo-button").onclick = requestUndo;
document.querySelector("#finish-button").onclick = openFinishDialog;
finishDialog.addEventListener("close", () => finishDialog.returnValue === "finish" && session.finishReview());

// Timers are throttled in a background tab, so it may have missed another tab's decisions.
window.addEventListener("focus", () => session.isFinished || session.fetchState());
window.addEventListener("beforeunload", (event) => session.outbox.waitingCommits.length > 0 && event.preventDefault());
window.addEventListener("unhandledrejection", (event) => {
  showWarning(event.reason.message);
  if (event.reason instanceof ApiError) event.preventDefault();
});

session.pollServer();
