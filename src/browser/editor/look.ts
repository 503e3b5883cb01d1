// What all parts of the editor share of its look: colours, and the classes of its controls.

import { element, styleSheet } from "../dom.js";
import { createSvg } from "../svg-renderer.js";

/** Path data in a square of side 20. */
const ICONS = {
  close: "M5 5l10 10M15 5 5 15",
  download: "M10 3.5v9m-3.8-3.6 3.8 3.8 3.8-3.8M4 16h12",
  file: "M5 3h6l4 4v10H5zM11 3v4h4",
  gallery: "M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM11.5 11.5h5v5h-5z",
  link: "M8.3 11.7l3.4-3.4M9 5.8l1.3-1.3a3.6 3.6 0 0 1 5.2 5.2L14.2 11M11 14.2l-1.3 1.3a3.6 3.6 0 0 1-5.2-5.2L5.8 9",
  more: "M5.5 8l4.5 4.5L14.5 8",
  plus: "M10 4.5v11M4.5 10h11",
  redo: "M13 4.5 16.5 8 13 11.5M16.5 8H8a4 4 0 0 0 0 8h2",
  trash: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  undo: "M7 4.5 3.5 8 7 11.5M3.5 8H12a4 4 0 0 1 0 8h-2",
};

export function addStyles(rules: string): void {
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet(rules)];
}

export function icon(name: keyof typeof ICONS): Element {
  const attributes = { viewBox: "0 0 20 20", class: "icon", "aria-hidden": "true" };
  return createSvg({ tag: "svg", attributes, children: [{ tag: "path", attributes: { d: ICONS[name] } }] });
}

export function button(
  attributes: Record<string, string>,
  onClick: () => unknown,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => onClick());
  return node;
}

/** A button that shows only an icon. */
export function iconButton(name: keyof typeof ICONS, label: string, onClick: () => unknown): HTMLButtonElement {
  return button({ class: "quiet square", "aria-label": label, title: label }, onClick, icon(name));
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

addStyles(`
:root{color-scheme:light dark;--ground:#f5f4f0;--surface:#fff;--ink:#1f2430;--muted:#5b6272;--line:#e0dfd9;
  --edge:#8d919c;--accent:#2457c5;--on-accent:#fff;--tint:#e9effc;--wrong:#b3261e;--wrong-tint:#fdeeec;
  --warning:#7a5200;--warning-tint:#fdf5dd;--shadow:0 10px 36px #1f243029;--radius:8px;--control:36px;
  --mono:ui-monospace,"SF Mono",Menlo,Consolas,"DejaVu Sans Mono",monospace}
@media (prefers-color-scheme:dark){
  :root{--ground:#111318;--surface:#1b1e26;--ink:#e8eaf0;--muted:#a2a9b8;--line:#2f3440;--edge:#6b7283;
    --accent:#8db1ff;--on-accent:#0d1730;--tint:#232e48;--wrong:#ffa69e;--wrong-tint:#3a2021;--warning:#ecc76e;
    --warning-tint:#332b16;--shadow:0 10px 36px #000a}
}
@media (pointer:coarse){:root{--control:44px}}
*,::before,::after{box-sizing:border-box}
[hidden]{display:none!important}
body{margin:0;background:var(--ground);color:var(--ink);font:15px/1.45 system-ui,sans-serif;
  -webkit-text-size-adjust:100%;-webkit-tap-highlight-color:transparent}
:focus-visible{outline:2px solid var(--accent);outline-offset:1px}

button,select,textarea,input:not([type=checkbox],[type=radio],[type=range]){min-height:var(--control);margin:0;
  padding:0 10px;border:1px solid var(--edge);border-radius:var(--radius);background:var(--surface);color:inherit;
  font:inherit}
textarea{padding:8px 10px}
input,progress{accent-color:var(--accent)}
/* An iPhone zooms in on smaller text. */
@media (pointer:coarse){input,select,textarea{font-size:16px!important}}
button{display:inline-flex;align-items:center;justify-content:center;gap:6px;padding:0 12px;font-weight:500;
  cursor:pointer;touch-action:manipulation}
button.primary{border-color:var(--accent);background:var(--accent);color:var(--on-accent)}
button.quiet{border-color:transparent;background:none}
button.square{flex:none;width:var(--control);padding:0}
button:is([aria-pressed=true],[aria-selected=true],[aria-current=true]){background:var(--tint);color:var(--accent)}
button:is(:disabled,[aria-disabled=true]){opacity:.45;cursor:default}
@media (hover:hover){
  button:enabled:hover{background:var(--tint)}
  button.primary:enabled:hover{background:color-mix(in srgb,var(--accent) 86%,var(--ink))}
}
.icon{flex:none;width:20px;height:20px;fill:none;stroke:currentColor;stroke-width:1.6;stroke-linecap:round;
  stroke-linejoin:round}

.fields{display:grid;grid-template-columns:1fr 1fr;gap:10px 12px;align-items:end}
.field{display:grid;gap:3px;min-width:0}
.field>:first-child{color:var(--muted);font-size:13px}
.field :is(input,select){width:100%;min-width:0}
.fields>.wide{grid-column:1/-1}
.row{display:flex;flex-wrap:wrap;align-items:center;gap:8px}
.hint{margin:0;color:var(--muted);font-size:13px}
.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}
`);
