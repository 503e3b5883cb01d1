// The board while a tool is in use: its layers over the picture, and its lists. It loads with the first tool.
import type { PlayBoard } from "../../../game/playable.js";
import { lastTurn, type Playthrough } from "../../../game/playthrough.js";
import type { Shape } from "../../../picture/picture.js";
import { polyline } from "../../../picture/shapes.js";
import { element } from "../../dom.js";
import { BoardInput } from "../../play/input.js";
import { MoveList } from "../../play/move-list.js";
import { createSvg } from "../../svg-renderer.js";
import { ENGLISH } from "../games.js";
import { ThingList } from "./lists.js";
import { Dragging, ghostOf, Highlighting, type PanelGesture, PanelPointers, playing } from "./pointers.js";
import { playBoardOf } from "./position.js";
import type { Gesture, Position } from "./requests.js";

export type Tool = "play" | "drag" | "highlight";

export interface OverlayHost {
  /** Brings the player to rest for a press. */
  rest(): void;
  isOpen(): boolean;
  onGesture(made: PanelGesture): void;
  onFault(reason: string): void;
}

/** The boards of a shot at one step, ready for one tool. */
export interface Boards {
  tool: Tool;
  positions: Position[];
  games: { line: Playthrough; board: PlayBoard }[];
  pointer: PanelPointers;
}

export async function boardsFor(tool: Tool, positions: Position[]): Promise<Boards> {
  const games = await Promise.all(tool === "play" ? positions.map(playBoardOf) : []);
  const pointers = positions.map((position, panel) => {
    if (tool === "play") return games[panel].line.finished ? undefined : playing(games[panel].board);
    return tool === "drag" ? new Dragging(position) : new Highlighting(position);
  });
  return { tool, positions, games, pointer: new PanelPointers(positions, pointers) };
}

export class Overlay {
  readonly layers = ["-1", "1"].map((zIndex) => {
    const layer = createSvg({ tag: "svg", attributes: { "aria-hidden": "true", viewBox: "0 0 1 1" } }) as SVGSVGElement;
    Object.assign(layer.style, { position: "absolute", inset: "0", zIndex });
    return layer;
  });
  readonly lists: HTMLElement;
  private readonly input: BoardInput;
  private readonly moves = new MoveList(
    ENGLISH,
    (move) => this.make({ play: { move } }),
    (move) => this.mark(move === undefined ? [] : (this.game?.board.marks([move]) ?? [])),
  );
  private readonly things = new ThingList(
    (gesture) => this.make(gesture),
    (shapes) => this.mark(shapes),
  );
  private boards: Boards | undefined;
  private panel = 0;

  constructor(private readonly host: OverlayHost) {
    const [under, over] = this.layers;
    this.input = new BoardInput(over, {
      board: () => ({ pointer: this.boards?.pointer, marks: (shapes) => shapes as Shape[] }),
      isOpen: () => host.isOpen(),
      aim(at) {
        host.rest();
        return at;
      },
      onMove: (made) => host.onGesture(made as PanelGesture),
      onFault: (reason) => host.onFault(reason),
    });
    under.append(this.input.under);
    over.append(this.input.over);
    // To the player, a tap would mean "play" and a drag "next".
    over.addEventListener("pointerdown", (event) => event.stopPropagation());
    over.addEventListener("pointermove", () => {
      over.style.cursor = over.classList.contains("holds") ? "pointer" : "default";
    });
    this.moves.details.addEventListener("toggle", () => this.moves.show(this.openLine, [], ""));
    this.lists = element("div", { class: "lists" }, this.moves.details, this.things.details);
  }

  private get game(): Boards["games"][number] | undefined {
    return this.boards?.games[this.panel];
  }

  private get openLine(): Playthrough | undefined {
    return this.game?.line.finished ? undefined : this.game?.line;
  }

  /** What to do in order to play a move. */
  get help(): string {
    if (!this.openLine) return "The game is over here. Go back a step to try another move.";
    const how = ENGLISH.say(this.game?.board.pointer?.help ?? "play.help.list");
    return `${ENGLISH.label(lastTurn(this.openLine).mover)} to move. ${how}`;
  }

  /** The lists are of one panel. With no boards, they wait for the next. */
  show(boards: Boards | undefined, panel: number): void {
    if (boards !== this.boards) this.input.cancel();
    this.boards = boards;
    this.panel = panel;
    this.mark([]);
    this.moves.show(this.openLine, [], "");
    if (!boards) return;
    this.moves.details.hidden = boards.tool !== "play";
    this.things.details.hidden = boards.tool === "play";
    if (boards.tool === "drag") this.things.showNodes(boards.positions[panel]);
    if (boards.tool === "highlight") this.things.showThings(boards.positions[panel]);
  }

  /** Keeps a stroke or a dragged node in view until the picture has it. */
  echo({ panel, gesture }: PanelGesture): void {
    const { positions, games } = this.boards as Boards;
    if ("drag" in gesture) this.mark(ghostOf(positions[panel], gesture.drag));
    if (!("play" in gesture) || !gesture.play.stroke) return;
    this.mark([
      { id: "stroke", ...polyline(gesture.play.stroke), stroke: lastTurn(games[panel].line).mover, width: 3 },
    ]);
  }

  /** Points something out on the board, or with no shapes, stops. */
  mark(shapes: Shape[]): void {
    this.input.mark(shapes);
  }

  private make(gesture: Gesture): void {
    if (this.host.isOpen()) this.host.onGesture({ panel: this.panel, gesture });
  }
}
