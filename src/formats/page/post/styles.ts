import { THEMES } from "../../../picture/themes.js";
import { colorRules } from "../palette.js";

const TEXT = `
html{-webkit-text-size-adjust:100%;text-size-adjust:100%}
body{margin:0;background:var(--_background);color:var(--_ink);overflow-wrap:break-word;
  font:clamp(1.0625rem,1rem + .3vw,1.1875rem)/1.6 Charter,"Bitstream Charter","Sitka Text",Cambria,Georgia,serif}
main{max-width:40rem;margin:auto;padding:clamp(1.5rem,6vw,4rem) 1rem 4rem}
header{margin-bottom:2em}
header>*{margin:0 0 .4em}
h1,h2,h3,h4,h5,h6,summary,table,figcaption,.byline{font-family:system-ui,sans-serif}
h1,h2,h3,h4,h5,h6{position:relative;margin-block:1.8em .5em;line-height:1.25;font-weight:650;scroll-margin-top:1rem}
h1{font-size:1.9em}h2{font-size:1.3em}h3{font-size:1.1em}h4,h5,h6{font-size:1em}
header h1{margin-top:0}
.subtitle{font-size:1.15em}
.byline,figcaption,.footnotes{font-size:.85em}
.subtitle,.byline,figcaption,blockquote,::marker{color:var(--_muted)}
a{color:var(--_first);text-underline-offset:.15em}
.anchor{position:absolute;inset-inline-start:-1em;width:1em;color:var(--_muted);text-decoration:none;opacity:0}
.anchor::before{content:"#"}
@media (hover:hover){:hover>.anchor{opacity:1}}
ul,ol{padding-inline-start:1.5em}
li+li{margin-top:.3em}
hr{margin:2em 0;border:0;border-top:1px solid var(--_faint)}
blockquote{margin:1em 0;padding-inline-start:1em;border-inline-start:3px solid var(--_faint)}
code,pre,kbd{font-family:ui-monospace,Menlo,Consolas,monospace;font-size:.85em}
code,pre,kbd{border-radius:5px;background:color-mix(in srgb,var(--_faint) 40%,transparent)}
code,kbd{padding:.1em .3em}
pre{padding:.8em 1em;overflow-x:auto;line-height:1.45;direction:ltr;tab-size:4}
pre code{padding:0;background:none;font-size:inherit}
sup{line-height:0}
.footnote-ref a,.footnote-backref{text-decoration:none}
.footnote-item:target{background:color-mix(in srgb,var(--_highlight) 30%,transparent)}
details{margin:1em 0;padding-inline-start:clamp(.5em,2vw,1em);border-inline-start:3px solid var(--_first)}
summary{padding:.45em 0;color:var(--_first);font-size:.9em;font-weight:600;cursor:pointer}
summary::marker{color:inherit}
summary+p{margin-top:0}`;

const TABLES = `
.scrolls{margin:1.5em 0;overflow-x:auto}
table{margin:auto;border-collapse:collapse;border-block:2px solid;font-size:.85em;line-height:1.3;
  font-variant-numeric:tabular-nums}
.scrolls>p{margin:.6em 0 0;text-align:center;font-size:.85em}
@media (max-width:30rem){caption,.scrolls>p{text-align:start}}
caption{padding-bottom:.6em;font-weight:600}
th,td{padding:.4em clamp(.35em,1.5vw,.8em);text-align:start}
th{border-bottom:1px solid;vertical-align:bottom;font-weight:600}
tr+tr td{border-top:1px solid var(--_faint)}`;

/** The last three rules are what MathJax's drawings of arrays and of numbered equations need. */
const MATHS = `
.maths{position:relative;white-space:nowrap}
.maths>svg{max-width:calc(100% - .5em);overflow:visible;direction:ltr}
:is(th,td) .maths>svg{max-width:none}
.maths.display{display:block;margin:.8em 0;padding:.2em 0;overflow:auto hidden;text-align:center}
.maths.display>svg{max-width:none}
.unseen{position:absolute;inset-inline-start:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
.maths a{fill:var(--_first);stroke:var(--_first)}
.maths svg svg:is([data-table],[data-labels]){overflow:visible}
.maths :is([data-line],[data-frame]){stroke-width:70px;fill:none}
.maths .mjx-dashed{stroke-dasharray:140}`;

/** An author's picture may be black on nothing, so it keeps a white ground. */
const PICTURES = `
img,video,iframe{max-width:100%}
img,video{height:auto}
img:not(.game img){background:#fff}
p>img:only-child{display:block;margin:auto}
figure,.game{margin:1.5em 0}
figure{text-align:center}
figure .game{margin-bottom:.5em}
.game img,.game video{display:block;margin:auto}
.game .dark,.game .printed,.still.narrow{display:none}
@media screen{.still{overflow-x:auto}.still img{min-width:var(--least)}}
@media screen and (max-width:30rem){.still.wide{display:none}.still.narrow{display:block}}
@media screen and (prefers-color-scheme:dark){.game .light{display:none}.game .dark{display:block}}`;

/** A table, and a game with its controls beside its board, may be wider than the text. */
const WIDE = `
@media screen{
main>.scrolls{margin-inline:min(0px,50% - min(50vw - 2rem,36rem))}
main>.game:has(game-play){margin-inline:min(0px,50% - min(50vw - 2rem,27rem))}
}`;

const PRINT = `
@page{margin:2cm}
@media print{
body{font-size:11pt;line-height:1.45;color:#000}
main{max-width:none;padding:0}
h1,h2,h3,h4,h5,h6,summary{break-after:avoid}
p:has(>img),tr,figure:not(:has(.tall)),.game:not(.tall),.scrolls,.display{break-inside:avoid}
pre{white-space:pre-wrap}
.scrolls,.maths.display{overflow:visible}
details::details-content{content-visibility:visible}
summary{display:block}
.anchor,.footnote-backref,.game .moving{display:none}
.game .printed{display:block}
.game{margin:1em 0}
.game img{zoom:.75}
.game:not(.tall) img{max-height:30cm;object-fit:contain}
a[href^=http]:not(.address)::after{content:" (" attr(href) ")";font-size:.85em;overflow-wrap:anywhere}
}`;

/** The page has the pictures' own colours, so that they show no edge. */
export const POST_STYLES =
  colorRules(":root", THEMES.light.colors, THEMES.dark.colors) + TEXT + TABLES + MATHS + PICTURES + WIDE + PRINT;
