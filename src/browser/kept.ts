// What a reload must not lose. It is kept for the tab alone, and never leaves the browser.

export class Kept<Value> {
  private readonly key: string;

  /** `about` is plain data that tells this value from any other on the page. */
  constructor(about: unknown) {
    this.key = `gamereel ${location.pathname} ${JSON.stringify(about)}`;
  }

  // A sandboxed frame, or a browser that blocks cookies, refuses all storage. The page then works, and forgets.
  read(): Value | undefined {
    try {
      return JSON.parse(sessionStorage.getItem(this.key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(value: Value): void {
    try {
      sessionStorage.setItem(this.key, JSON.stringify(value));
    } catch {}
  }
}
