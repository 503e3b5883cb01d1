import type { SceneText } from "./scene-text.js";

/** Gives the scene's one undo to a place where the browser would keep its own. */
export function handleUndoKeys(place: HTMLElement, text: SceneText): void {
  const step = (event: Event, isRedo: boolean): void => {
    event.preventDefault();
    event.stopPropagation();
    if (isRedo) text.redo();
    else text.undo();
  };
  place.addEventListener("keydown", (event) => {
    // On a keyboard without Latin letters, the key's place counts.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : { KeyZ: "z", KeyY: "y" }[event.code];
    const isRedo = key === "y" ? event.ctrlKey : key === "z" && event.shiftKey;
    if ((event.ctrlKey || event.metaKey) && !event.altKey && (isRedo || key === "z")) step(event, isRedo);
  });
  place.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history")) step(event, event.inputType === "historyRedo");
  });
}
