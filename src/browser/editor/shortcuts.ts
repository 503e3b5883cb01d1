/** The letter of a key that is pressed with Ctrl or Cmd, in lower case. */
export function shortcutOf({ key, code, altKey, ctrlKey, metaKey }: KeyboardEvent): string | undefined {
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  // On a keyboard without Latin letters, the key's place counts.
  return (/^[ -~]$/.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

/** In place of the browser's own, which would save the page without the scene. */
export function onSaveKey(save: () => void): void {
  addEventListener("keydown", (event) => {
    if (shortcutOf(event) !== "s" || event.shiftKey) return;
    event.preventDefault();
    save();
  });
}
