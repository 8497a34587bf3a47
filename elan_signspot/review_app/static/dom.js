/** Element construction. Strings always become text nodes, so a gloss is never parsed as HTML. */

/** Return a new `tag` element with the DOM `properties` and the `children`, which are nodes or strings. */
export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Return the element that shows `key`. */
export function createKeyLabel(key) {
  return createElement("kbd", {}, key);
}

/** Show `text` in `element`, or hide the element if `text` is empty. */
export function showText(element, text) {
  element.textContent = text;
  element.hidden = !text;
}

/** Mark the child at `index` as the current item of `list`, and scroll it into view. */
export function selectListItem(list, index) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.children[index]?.setAttribute("aria-current", "true");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

/** Return a row of a list. The view's own keys select rows, so Tab skips them. */
export function createListItem(label, detail, onclick) {
  const children = [createElement("span", {}, label), createElement("span", {}, detail)];
  return createElement("button", { onclick, tabIndex: -1, title: label }, ...children);
}
