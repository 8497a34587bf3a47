/** The status line, which says what the last input did or why it did nothing. */

const statusLine = document.querySelector("#status");

/** Show `text` in the status line. */
export function showStatus(text) {
  statusLine.textContent = text;
  statusLine.title = text;
  statusLine.classList.remove("warning");
}

/** Show `text` in the status line, marked as a warning. */
export function showWarning(text) {
  showStatus(text);
  statusLine.classList.add("warning");
}
