/** In CSS pixels: the widest that the element gets in one column, and the usual height of all but its board. */
export const MOST_WIDTH = 560;
export const CHROME_HEIGHT = 320;
/** Its height on a phone, where the controls take more lines. */
export const PHONE_HEIGHT = 740;

/** WebKit paints a menu with its own arrow in the system's colours, whatever those of the page. */
const MENU_ARROW =
  "background:conic-gradient(from -45deg at bottom,currentColor 90deg,transparent 0) right 9px center/10px 5px no-repeat";

export const STYLES = `
:host{display:block;container-type:inline-size;contain-intrinsic-inline-size:min(${MOST_WIDTH}px,85vw);
  width:100%;max-width:${MOST_WIDTH}px;margin-inline:auto}
:host([hidden]),[hidden]{display:none!important}
*{box-sizing:border-box}
p{margin:0}
.frame{border:1px solid var(--reel-border,var(--_faint));border-radius:var(--reel-radius,10px);color:var(--_ink);
  font:15px/1.35 system-ui,sans-serif;direction:ltr;text-align:left;letter-spacing:normal;word-spacing:normal;
  text-transform:none;overflow-wrap:anywhere;-webkit-tap-highlight-color:transparent}

.head{display:flex;flex-wrap:wrap;align-items:baseline;justify-content:space-between;gap:2px 16px;padding:8px 16px 0}
.title{font-size:17px;font-weight:600}
.players{display:flex;flex-wrap:wrap;gap:0 14px;font-size:13px;color:var(--_muted)}
.player::before{content:"";display:inline-block;box-sizing:border-box;width:11px;height:11px;margin:0 5px -1px 0;
  border:2px solid var(--_own);border-radius:50%}
.first{--_own:var(--_first)}
.second{--_own:var(--_second)}
.moving{color:var(--_ink)}
.moving::before{background:var(--_own)}

.board{display:block;width:100%;max-height:max(280px,100svh - ${CHROME_HEIGHT}px);aspect-ratio:1;white-space:pre;
  user-select:none;-webkit-user-select:none;-webkit-touch-callout:none}
.board,.board svg{overflow:visible}
.board>*{pointer-events:none}
.holds{cursor:pointer}
.caption,.remark{padding:0 16px 8px;text-align:center;white-space:pre-line}
.caption{font-size:16px}
.caption.changing{min-height:calc(2.7em + 8px)}
.remark{color:var(--_muted)}
:is(.text,.task,.remark,.caption:not(.changing)):empty{display:none}
.text,.task{padding:8px 16px 0}
.text p{text-align:start;white-space:pre-line}
.text>*{margin:0 0 6px}
.text table{border-collapse:collapse}
.text :is(th,td){padding:2px 8px;border-bottom:1px solid var(--_faint)}
.start{text-align:start}.center{text-align:center}.end{text-align:end}

.words{height:calc(6.25em + 8px);margin:2px 8px 0;padding:4px 8px;overflow-y:auto;border-radius:8px}
[data-winner=first]{--_won:var(--_first)}
[data-winner=second]{--_won:var(--_second)}
[data-winner=draw]{--_won:var(--_muted)}
.words{background:color-mix(in srgb,var(--_won) 14%,transparent)}
[data-winner] .board{outline:2px solid var(--_won);outline-offset:-4px;border-radius:12px}
.result:not(:empty){display:block;font-size:19px;line-height:1.2}
.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
.help{font-size:13px;color:var(--_muted)}
.fault{font-weight:600}
.words{position:relative}
.words:has(.fault:not(:empty)) .status{position:absolute;clip-path:inset(50%)}
.fault:not(:empty)::before{content:"✕ " / "";color:var(--_wrong)}
.fault:not(:empty)+.help{display:none}

.bar,.menus{display:flex;gap:6px;padding:0 12px 6px}
.bar{padding-top:6px;border-top:1px solid var(--_faint)}
.bar button{overflow-wrap:normal;line-height:1.1}
.menus:not(:has(>:not([hidden]))){display:none}
button,select{min-height:34px;max-width:100%;margin:0;padding:0 10px;border:1px solid var(--_faint);border-radius:8px;
  background:none;color:inherit;font:inherit;font-size:14px;cursor:pointer;touch-action:manipulation}
.menus select{min-width:0;font-size:13px;text-overflow:ellipsis;appearance:none;padding-right:26px;${MENU_ARROW}}
option{background:var(--_background);color:var(--_ink)}
[aria-pressed=true],.hinted{border-color:var(--_ink);background:color-mix(in srgb,var(--_highlight) 45%,transparent)}
[aria-disabled=true]{opacity:.45;cursor:default}
.retry{border-color:var(--_ink)}
:is(button,select,summary):focus-visible{outline:2px solid var(--_first);outline-offset:-2px}
@media (hover:hover){:is(button,select):not([aria-disabled=true]):hover{border-color:var(--_muted)}}

details{border-top:1px solid var(--_faint)}
[part=moves] summary{text-align:end}
[part=moves]:not([open]):has(+.lesson){position:relative;float:right}
.lesson>div{clear:both}
summary{padding:9px 16px;border-radius:8px;font-size:14px;color:var(--_muted);cursor:pointer}
.moves{display:flex;flex-wrap:wrap;align-content:start;gap:6px;height:140px;padding:0 12px 10px;overflow-y:auto}
.moves button{padding-block:4px;text-align:start;font-variant-numeric:tabular-nums}
.hinted::before{content:"✓ "}
@media (pointer:coarse){button,select{min-height:44px}summary{padding-block:13px}}

@container (max-width:420px){.board:has(+.caption:is(.changing,:not(:empty))){max-height:max(300px,100svh - 440px)}}

@media (min-width:600px) and (min-aspect-ratio:5/4){
:host{max-width:1000px}
@container (min-width:600px){
.frame{display:grid;grid-template:"stage above" auto "stage below" 1fr/minmax(0,1fr) clamp(290px,42%,400px)}
.above{grid-area:above;padding-bottom:8px}
.below{grid-area:below}
.words{height:calc(6.75em + 8px)}
.stage{grid-area:stage;position:sticky;top:0;align-self:start}
.board{max-height:max(280px,100svh - 50px)}
}}

.problem{padding:12px 16px;border:1px solid;border-radius:10px;font:14px/1.4 system-ui,sans-serif}
@media (forced-colors:active){.board,.player::before{forced-color-adjust:none}.board{background:var(--_background)}}
@media print{.bar,.menus,details{display:none}}
`;
