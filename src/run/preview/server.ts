import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../../base/errors.js";
import { endingOf } from "../../base/file-name.js";
import { editorFiles } from "../editor.js";

const LOOPBACK = "127.0.0.1";
/** Tried first, so that a tab that was left open finds the next preview, and the editor finds the scenes that it kept. */
export const USUAL_PORT = 4747;

/**
 * Any other name is a site that has pointed its own name at this machine, in order to read the scene. The port is
 * not compared, as a forwarded one differs.
 */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** The page has its Content-Security-Policy in its own text. */
const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
};

const TEXT = "text/plain; charset=utf-8";
const TYPES: Record<string, string | undefined> = { ".html": "text/html", ".js": "text/javascript", ".txt": TEXT };

/** Serves the editor, and a preview's data and events, all from memory. No address leads to a file. */
export class EditorServer {
  /** By their addresses, which have no ending: a user's file is never served as a page or a script. */
  data = new Map<string, Uint8Array | string>();
  private readonly parts = new Map<string, Uint8Array | string>();
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly pages = new Set<ServerResponse>();
  private latest = "";

  constructor(private readonly purpose: "editor" | "preview") {}

  /** Gives the page's address. With no port, it takes the usual one or else any that is free. */
  async listen(port?: number): Promise<string> {
    for (const { name, bytes } of await editorFiles("folder")) this.parts.set(`/${name}`, bytes);
    if (this.purpose === "preview") {
      const page = Buffer.from(this.parts.get("/index.html") ?? "").toString();
      this.parts.set("/index.html", page.replace("<body>", "<body data-preview>"));
    }
    await this.bind(port);
    return `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}/`;
  }

  /** To each open page, and to any that opens before the next event. */
  send(event: object): void {
    this.latest = `data: ${JSON.stringify(event)}\n\n`;
    for (const page of this.pages) page.write(this.latest);
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  private async bind(port?: number): Promise<void> {
    try {
      await once(this.server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
      if (port === undefined) return this.bind(0);
      const cause = code === "EACCES" ? "needs more rights" : "is in use";
      throw new InputError(`--port ${port} ${cause}. Choose another, or leave it out to get a free one.`);
    }
  }

  private answer({ url = "", method, headers }: IncomingMessage, response: ServerResponse): void {
    const begin = (status: number, type = TEXT): ServerResponse =>
      response.writeHead(status, { ...HEADERS, "content-type": type });
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const body = this.parts.get(path) ?? this.data.get(path);
    if (!OWN_HOST.test(headers.host ?? "")) begin(403).end(`The ${this.purpose} answers only at localhost.\n`);
    else if (method !== "GET" && method !== "HEAD") begin(405).end(`The ${this.purpose} can only be read.\n`);
    else if (body) begin(200, TYPES[endingOf(path)] ?? "application/octet-stream").end(body);
    else if (path !== "/events") begin(404).end(`The ${this.purpose} serves no files.\n`);
    else {
      this.pages.add(response);
      response.on("close", () => this.pages.delete(response));
      begin(200, "text/event-stream").write(`retry: 1000\n\n${this.latest}`);
    }
  }
}
