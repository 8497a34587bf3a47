/**
 * Key dispatch, and the legend that shows the keys.
 *
 * A binding is {keys, run, label, description, isRepeatable}. `run` receives the index of the pressed key in `keys`.
 * A binding with a `description` is listed in the legend, under `label`. No command is a letter: letters type glosses.
 */

import { createElement, createKeyLabel } from "./dom.js";
import { FRAME_MS } from "./spans.js";

export const HAND_BY_KEY = { "<": "left", "=": "both", ">": "right" };

const COMPOSITION_KEYS = new Set(["Dead", "Process"]);

/** Return the name of the key of `event` with its modifiers, such as "Shift+Enter", "Ctrl+z" or "+". */
export function getKeyName(event) {
  // Windows reports AltGr as Ctrl with Alt.
  const hasCommandModifier = event.metaKey || (event.ctrlKey && !event.altKey);
  const isCharacter = [...event.key].length === 1;
  if (isCharacter && !hasCommandModifier) return event.key;
  const modifiers = [hasCommandModifier && "Ctrl", event.altKey && "Alt", event.shiftKey && "Shift"].filter(Boolean);
  return [...modifiers, isCharacter ? event.key.toLowerCase() : event.key].join("+");
}

/** Return whether `event` enters text. */
export function isTextKey(event) {
  return [...getKeyName(event)].length === 1 || COMPOSITION_KEYS.has(event.key);
}

/** Return whether `event` operates the button, list or slider that has the focus. */
export function isControlKey(event) {
  if (event.ctrlKey || event.metaKey) return false;
  if (event.target.matches("button, summary")) return event.key === "Enter" || event.key === " ";
  return event.target.matches("select, [type=range]") && !/^F\d/.test(event.key);
}

/** Run the first of `bindings` that matches `event`, and return whether there was one. */
export function runBinding(bindings, event) {
  const keyName = getKeyName(event);
  const binding = bindings.find(({ keys }) => keys?.includes(keyName));
  if (!binding) return false;
  event.preventDefault();
  // A held key must not decide clips that nobody has looked at.
  if (!event.repeat || binding.isRepeatable) binding.run(binding.keys.indexOf(keyName));
  return true;
}

/** Return the bindings that nudge the edges and set the hand of the span that `getSpan` returns. */
export function createSpanBindings({ getSpan, onMoveEdges, onSetHand }) {
  const createNudge = (edge) => (index) => {
    if (getSpan()) onMoveEdges({ [edge]: getSpan()[edge] + (index === 0 ? -FRAME_MS : FRAME_MS) });
  };
  return [
    { label: "Click or drag the film strip", description: "edges" },
    {
      keys: ["Shift+ArrowLeft", "Shift+ArrowRight"],
      label: "Shift+← →",
      description: "start",
      run: createNudge("start_ms"),
      isRepeatable: true,
    },
    {
      keys: ["ArrowLeft", "ArrowRight"],
      label: "← →",
      description: "end",
      run: createNudge("end_ms"),
      isRepeatable: true,
    },
    {
      keys: Object.keys(HAND_BY_KEY),
      label: "< = >",
      description: "left, both, right hand",
      run: (index) => onSetHand(Object.values(HAND_BY_KEY)[index]),
    },
  ];
}

/** Return a binding of `previousKey` and `nextKey` that calls `onStep` with -1 or 1. */
export function createStepBinding(previousKey, nextKey, label, description, onStep) {
  return {
    keys: [previousKey, nextKey],
    label,
    description,
    run: (index) => onStep(2 * index - 1),
    isRepeatable: true,
  };
}

/** List `bindings` in the legend. An entry with one key is also a button. */
export function showLegend(bindings) {
  const entries = bindings
    .filter((binding) => binding.description)
    .map(({ keys, label = keys[0], description, run }) => {
      const [tag, properties] = keys?.length === 1 ? ["button", { onclick: () => run(0), tabIndex: -1 }] : ["span", {}];
      return createElement(tag, properties, createKeyLabel(label), ` ${description}`);
    });
  document.querySelector("#key-legend").replaceChildren(...entries);
}
