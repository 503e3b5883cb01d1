import { shortcutOf } from "../shortcuts.js";
import type { SceneText } from "./scene-text.js";

const BOXES = "input[type=text],input:not([type]),textarea,dialog *";

/** One undo for the whole page. Only a box that does not write the scene, and so lacks `data-writes-scene`, keeps its own. */
export function handleUndoKeys(text: SceneText): void {
  const step = (event: Event, isRedo: boolean): void => {
    const target = event.target as Element;
    if (event.defaultPrevented || (target.matches(BOXES) && !target.closest("[data-writes-scene]"))) return;
    event.preventDefault();
    if (isRedo) text.redo();
    else text.undo();
  };
  addEventListener("keydown", (event) => {
    const key = shortcutOf(event);
    if (key === "z" || key === "y") step(event, key === "y" || event.shiftKey);
  });
  // From the browser's menu, or a phone's gesture.
  addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history")) step(event, event.inputType === "historyRedo");
  });
}
