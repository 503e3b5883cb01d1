// The blocks of a finished page, with their files inside it. A browser reads no data file from a disk.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { embedTable } from "../../formats/markup.js";
import { browserScript } from "../../formats/page/html.js";
import { readPlayData } from "../../formats/page/playable/data.js";
import { GAMES } from "../../games/registry.js";
import { wordsFor } from "../../locales/index.js";
import { escaped } from "../../paint/svg.js";
import { gamesIn } from "../../pipeline/settings.js";
import { embedSnippet } from "../embed.js";
import type { Block } from "./block.js";
import { dataUrl } from "./data-url.js";
import { type StillView, TALL } from "./page-still.js";
import type { DrawnFile, DrawnPost } from "./post.js";

export class PageBlocks {
  constructor(private readonly drawn: DrawnPost) {}

  html({ scene }: Block, index: number): string {
    const files = this.drawn.pictures[index];
    if (files[0].table) return `<div class="scrolls">${embedTable(files[0].table, "html")}</div>`;
    const [shown, printed, answer] = [undefined, "printed", "answer"].map((role) => {
      const [light, dark] = files.filter((file) => file.role === role).map((file) => this.shown(file));
      // Unlike a <picture>, these two need load nothing when a dark page is printed.
      return dark ? `<div class="light">${light}</div><div class="dark">${dark}</div>` : light;
    });
    const parts = [printed ? `<div class="moving">${shown}</div><div class="printed">${printed}</div>` : shown];
    if (answer) parts.push(`<details><summary>${escaped(answerWord(scene))}</summary>${answer}</details>`);
    const { width, height } = files[files.length - 1];
    return `<div class="game${height > TALL * width ? " tall" : ""}">${parts.join("")}</div>`;
  }

  /** Each once, and for games the smallest that plays them all. */
  scripts(): string[] {
    const paths = this.drawn.pictures.flat().map(({ path }) => path);
    const isReel = (path: string): boolean => path.endsWith(".reel.json");
    const starts = paths
      .filter((path) => path.endsWith(".json") && !isReel(path))
      .flatMap((path) => readPlayData(this.bytesOf(path).toString()).starts);
    const games = new Set(starts.map(({ game, ownGame }) => (ownGame ? "all" : game)));
    const names = [...(games.size > 1 ? ["all"] : games)].map((game) => `game-play-${game}`);
    return [...(paths.some(isReel) ? ["game-reel"] : []), ...names].map(browserScript);
  }

  private shown(file: DrawnFile): string {
    return file.views?.map((view) => this.still(file, view)).join("") ?? this.snippet(file);
  }

  /** Its first piece has the alt text. */
  private still(file: DrawnFile, { screen, leastWidth, pieces }: StillView): string {
    const images = pieces.map(({ name, ...size }, at) => {
      const path = join(dirname(file.path), name);
      return this.snippet({ ...file, ...size, path, companions: [], alt: at === 0 ? file.alt : "" });
    });
    const kind = file.views?.length === 1 ? "still" : `still ${screen}`;
    return `<div class="${kind}" style="--least:${leastWidth}px">${images.join("")}</div>`;
  }

  /** The snippet that any post gets, with the file in place of its address. */
  private snippet({ companions = [], ...file }: DrawnFile): string {
    const stills = companions.filter((path) => path.endsWith(".svg"));
    const inlined = new Map([file.path, ...stills].map((path) => [path, dataUrl(path, this.bytesOf(path))]));
    const html = embedSnippet("html", [{ ...file, companions: stills }], { inlined });
    const text = (): string => this.bytesOf(file.path).toString();
    return html
      .replace(
        /^(<game-\w+) src="[^"]*"(.*)/,
        (_, tag, rest) => `${tag}${rest}<script type="application/json">${text()}</script>`,
      )
      .replace(/<iframe src="[^"]*"/, () => `<iframe srcdoc="${escaped(text())}"`)
      .replace("<a href", `<a download="${basename(file.path)}" href`);
  }

  private bytesOf(path: string): Buffer {
    const address = this.drawn.links.inlined?.get(path);
    return address ? Buffer.from(address.split(",")[1], "base64") : readFileSync(path);
  }
}

function answerWord(scene: Block["scene"]): string {
  return wordsFor([...GAMES, ...gamesIn([scene])], scene).say("puzzle.key", { count: 1 });
}
