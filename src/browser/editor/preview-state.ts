/** What a preview's server tells its page: whole, on connection and at every change. */
export interface PreviewState {
  /** Differs from one scene to another, even where their files have one name. */
  id: string;
  /** The scene, as it was named on the command line. */
  source: string;
  /** A script is drawn by the server, and the others by the page. */
  kind: "script" | "file" | "game";
  /** The names of the flags that beat the text. */
  flags: string[];
  /** The last that could be read: its text, or its fields where it has no text that is YAML. */
  scene?: { text: string } | { fields: unknown };
  lastGood?: PreviewState["scene"];
  /** The addresses of the scene's files, by the names that the worker asks for. */
  files?: Record<string, string>;
  /** Why there is no later scene. */
  unreadable?: string;
  /** The address of a script's last good drawing. */
  drawing?: string;
  working: boolean;
  problem?: string;
  warnings: string[];
}

export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
