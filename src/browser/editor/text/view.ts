// The scene's text in CodeMirror: colours, completion, help and problems.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState, Extension } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  placeholder,
  type Tooltip,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "../../dom.js";
import { addStyles } from "../look.js";
import { type Cursor, cursorIn } from "./cursor.js";
import type { SceneText, TextProblem } from "./scene-text.js";
import { helpAt, suggestionsAt } from "./suggestions.js";

/** Completion and help parse the whole text, so a very long one goes without them. */
const LONGEST_WITH_HELP = 200_000;
const HELP_DELAY_MS = 150;

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.string, tags.special(tags.string)], color: "var(--quoted)" },
  { tag: [tags.labelName, tags.typeName], color: "var(--warning)" },
  { tag: [tags.punctuation, tags.meta], color: "var(--muted)" },
]);

export function textView(text: SceneText): HTMLElement {
  const help = element("p", { class: "hint" });
  const view = new EditorView({ dispatchTransactions: (transactions) => text.dispatch(transactions) });
  const box = element("div", { class: "scene-text" }, view.dom, help);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const tellSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => help.replaceChildren(...helpForLine(view.state)), HELP_DELAY_MS);
  };
  text.attach({
    extension: extensions(),
    focus: () => view.focus(),
    setState(state) {
      view.setState(state);
      tellSoon();
    },
    update(transactions) {
      view.update(transactions);
      tellSoon();
      if (transactions.some((one) => one.isUserEvent("select.reveal"))) scrollToCursor(view);
    },
    showProblems(problems) {
      view.dispatch(setDiagnostics(view.state, diagnosticsOf(problems, text)));
    },
  });
  return box;
}

function extensions(): Extension {
  return [
    yaml(),
    syntaxHighlighting(COLOURS),
    lineNumbers(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
    placeholder("game: …"),
    EditorView.contentAttributes.of({ "aria-label": "The scene's text", tabindex: "0" }),
    autocompletion({ override: [completions], icons: false, activateOnCompletion: ({ type }) => type === "name" }),
    hoverTooltip(hoverHelp),
    // With no list open, Tab leaves the text.
    keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap]),
  ];
}

function cursorAt({ doc }: EditorState, offset: number): Cursor | undefined {
  return doc.length < LONGEST_WITH_HELP ? cursorIn(doc.toString(), offset) : undefined;
}

function completions({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const cursor = cursorAt(state, pos);
  if (!cursor) return null;
  const { role, from, to, hasColon } = cursor;
  const typed = state.sliceDoc(from, to);
  const suggestions = suggestionsAt(cursor);
  // An open list would take the Enter that is meant to end the line.
  const isDone = role === "name" ? typed === "" : suggestions.some(({ word }) => word === typed);
  if (isDone && !explicit) return null;
  const written = (word: string): string => (/^[!?]|,/.test(word) ? `"${word}"` : word);
  const options = suggestions.map(({ word, help }, index) => ({
    label: word,
    detail: help,
    type: role,
    apply: role === "value" ? written(word) : hasColon ? word : `${word}: `,
    // The declarations' order has the usual ones first.
    sortText: String(index).padStart(3, "0"),
  }));
  return { from, to, options };
}

function helpOn(state: EditorState, offset: number): (Node | string)[] {
  const cursor = cursorAt(state, offset);
  const field = cursor && helpAt(cursor, state.sliceDoc(cursor.from, cursor.to));
  return field?.help ? [element("code", {}, field.word), ` – ${field.help}`] : [];
}

function hoverHelp({ state }: EditorView, pos: number): Tooltip | null {
  const word = state.wordAt(pos);
  const help = word && state.sliceDoc(word.to, word.to + 1) === ":" ? helpOn(state, pos) : [];
  if (!word || help.length === 0) return null;
  const create = () => ({ dom: element("div", { class: "field-help" }, ...help) });
  return { pos: word.from, end: word.to, above: true, create };
}

/** Neither a finger nor a keyboard can hover, so the field at the cursor is told under the text. */
function helpForLine(state: EditorState): (Node | string)[] {
  const { head } = state.selection.main;
  const { from, text } = state.doc.lineAt(head);
  const keyStarts = [...text.matchAll(/\w+(?=:( |$))/g)]
    .map(({ index }) => from + index)
    .filter((start) => start <= head);
  for (const offset of [head, ...keyStarts.toReversed()]) {
    const help = helpOn(state, offset);
    if (help.length > 0) return help;
  }
  return ["Type a letter on a new line to see the fields."];
}

function diagnosticsOf(problems: readonly TextProblem[], text: SceneText): Diagnostic[] {
  return problems.flatMap(({ message, line, column, severity = "error" }) => {
    if (line === undefined) return [];
    const offset = text.offsetAt(line, column);
    const whole = text.state.doc.lineAt(offset);
    const from = offset < whole.to ? offset : whole.from + Math.max(0, whole.text.search(/\S/));
    return { from, to: whole.to, message, severity };
  });
}

/** Scrolls the text alone. On a phone, CodeMirror's own way would also scroll the picture out of sight. */
function scrollToCursor(view: EditorView): void {
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.selection.main.head).top,
    write: (top) => view.scrollDOM.scrollTo({ top: top - view.defaultLineHeight }),
  });
}

addStyles(`
:root{--quoted:#16693f}
@media (prefers-color-scheme:dark){:root{--quoted:#8fd6a8}}
.scene-text{display:flex;flex-direction:column;height:100%}
.scene-text>.hint{flex:none;box-sizing:content-box;height:2.7em;overflow:auto;padding:5px 16px;
  border-top:1px solid var(--line);line-height:1.35}
@media (max-width:860px){.scene-text>.hint{height:4.05em}}
:is(.scene-text>.hint,.field-help) code{color:var(--accent);font:600 1em var(--mono)}
.scene-text .cm-editor{flex:1;min-height:0}
.scene-text .cm-editor.cm-focused{outline:2px solid var(--accent);outline-offset:-2px}
.scene-text .cm-editor .cm-scroller{font:13.5px/1.55 var(--mono)}
@media (pointer:coarse){.scene-text .cm-editor .cm-scroller{font-size:16px}}
.scene-text .cm-editor .cm-content{padding:10px 0;caret-color:var(--ink)}
.scene-text .cm-editor .cm-gutters{margin-left:2px;border:0;background:none;color:var(--muted);font-size:.85em;line-height:1.82}
.scene-text .cm-editor .cm-lineNumbers .cm-gutterElement{min-width:32px;padding-right:6px}
.scene-text .cm-editor .cm-placeholder{color:var(--muted)}
.scene-text .cm-editor .cm-lintRange{padding:0;background:var(--warning-tint);text-decoration:underline wavy var(--warning) 1px;
  text-decoration-skip-ink:none;text-underline-offset:3px}
.scene-text .cm-editor .cm-lintRange-error{background:var(--wrong-tint);text-decoration-color:var(--wrong)}

:root .cm-editor .cm-tooltip{max-width:min(420px,100vw - 16px);overflow:hidden;border:1px solid var(--line);border-radius:var(--radius);
  background:var(--surface);color:var(--ink);box-shadow:var(--shadow);font-size:13px}
:root .cm-tooltip :is(.field-help,.cm-diagnostic){padding:6px 10px}
:root .cm-tooltip.cm-tooltip-autocomplete>ul{width:min(380px,100vw - 18px);min-width:0;max-height:min(16em,35vh);font:inherit}
:root .cm-tooltip.cm-tooltip-autocomplete>ul>li{padding:5px 10px;line-height:1.35}
@media (pointer:coarse){:root .cm-tooltip.cm-tooltip-autocomplete>ul>li{padding:13px 10px}}
:root .cm-tooltip.cm-tooltip-autocomplete>ul>li[aria-selected]{background:var(--tint);color:inherit;white-space:normal}
:root .cm-tooltip .cm-completionLabel{font-family:var(--mono)}
:root .cm-tooltip .cm-completionMatchedText{color:var(--accent);font-weight:700;text-decoration:none}
:root .cm-tooltip .cm-completionDetail{margin-left:10px;color:var(--muted);font-style:normal}
`);
