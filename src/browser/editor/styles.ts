// The page's layout: a bar, a side with tabs, and the picture. On a phone they make one column, with the downloads
// fixed beneath it.

export const STYLES = `
html,body{height:100%}
.editor{display:grid;height:100%;grid-template:"bar bar" auto "banner banner" auto "tabs view" auto
  "side view" minmax(0,1fr)/clamp(360px,33%,480px) minmax(0,1fr)}
.editor.browsing{grid-template-columns:minmax(0,3fr) minmax(0,2fr)}

.top{grid-area:bar;display:flex;align-items:center;gap:6px;padding:8px 16px;border-bottom:1px solid var(--line);
  background:var(--surface)}
.top h1{margin:0 10px 0 0;font-size:19px;letter-spacing:-.02em;white-space:nowrap}
.top h1 span{color:var(--accent)}
.top button{white-space:nowrap}
.naming{display:flex;flex:1;align-items:center;gap:8px;min-width:0}
.top .naming input{flex:0 1 240px;width:0;border-color:transparent;font-weight:500;text-overflow:ellipsis}
.top .naming input:is(:hover,:focus){border-color:var(--edge)}
.naming .hint{white-space:nowrap}
.downloads{display:flex;gap:6px;margin-left:6px}
.banner{grid-area:banner;margin:0;padding:8px 16px;background:var(--warning-tint);color:var(--warning)}
.banner:empty{padding:0}
.banner button{margin-left:8px;color:var(--ink)}

.tabs{grid-area:tabs;display:flex;gap:4px;padding:8px 12px;border:solid var(--line);border-width:0 1px 1px 0;
  background:var(--surface)}
.tabs:has(>:only-child){display:none}
.tabs button{white-space:nowrap}
.panels{grid-area:side;display:grid;grid-template:minmax(0,1fr)/minmax(0,1fr)}
.panel{overflow:auto;padding:16px;border-right:1px solid var(--line);background:var(--surface)}
.panel h2{margin:22px 0 10px;font-size:15px}
.panel>h2:first-child{margin:4px 0 2px;font-size:24px;line-height:1.25;letter-spacing:-.015em}
.panel>.lead{margin:0 0 16px;color:var(--muted)}
.panel.editing{display:flex;flex-direction:column;gap:12px;padding-bottom:0}
.divider{display:flex;align-items:start;justify-content:end;margin:-6px -10px -8px;font-size:13px}
.divider button{padding:0 8px;color:var(--accent);white-space:nowrap}
.divider .icon{width:16px}
.source{flex:1 0 220px;min-height:0;margin:0 -16px;overflow:hidden;border-top:1px solid var(--line)}
.attached{display:flex;flex:1;flex-wrap:wrap;align-items:center;gap:6px}
.attached:has(.file){margin-bottom:4px}
.attached .file{display:inline-flex;align-items:center;max-width:100%;padding-left:10px;border-radius:var(--radius);
  background:var(--ground);font-size:13px;overflow-wrap:anywhere}

.view{grid-area:view;display:flex;flex-direction:column;gap:10px;min-width:0;overflow:auto;padding:20px}
.picture{position:relative;flex:1;min-height:0;margin:-4px;padding:4px;overflow:auto}
.browsing .stage>:not(.screen){display:none}
.picture>[inert]{opacity:0;transition:opacity .2s .2s}
.working{position:absolute;z-index:2;inset:8px 8px auto auto;display:flex;align-items:center;gap:4px;
  border-radius:var(--radius);background:var(--surface);box-shadow:var(--shadow)}
.working:not(:empty){padding-left:14px}
.working button{color:var(--accent)}
.remarks{flex:none;display:grid;gap:6px;max-height:35%;overflow:auto}
.remarks:empty{position:absolute}
.view:has(.stage[inert]) .remarks{order:-1}
.remark{display:flex;align-items:center;gap:10px;padding:8px 12px;border-radius:var(--radius);
  background:var(--warning-tint);color:var(--warning);font-size:14px}
.remark p{flex:1;margin:0;overflow-wrap:anywhere;white-space:pre-wrap}
.remark button{flex:none;color:var(--ink)}
.remark.wrong{background:var(--wrong-tint);color:var(--wrong)}

.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(max(150px,26%),1fr));gap:14px;margin:0;padding:0;
  list-style:none}
.card{position:relative;overflow:hidden;border:1px solid var(--line);border-radius:12px}
.card:has([aria-current=true]){border-color:var(--accent);box-shadow:0 0 0 1px var(--accent)}
.card:has(:focus-visible){outline:2px solid var(--accent);outline-offset:3px}
@media (hover:hover){.card:hover{border-color:var(--accent)}}
.card example-reel{position:relative;aspect-ratio:4/3;overflow:hidden;border-bottom:1px solid var(--line)}
.card::before{content:"Drawing…";position:absolute;inset:0 0 auto;display:grid;place-items:center;aspect-ratio:4/3;
  color:var(--muted);font-size:13px}
.card button.quiet{display:block;width:100%;padding:8px 12px 10px;background:none;color:inherit;text-align:left;outline:0}
.card button::after{content:"";position:absolute;inset:0}
:is(.card,.choices,.scenes) button .hint{display:block;font-weight:400}
.card button,.choices button{font-weight:600}
.gallery>.row{margin-top:16px}

.scenes{margin:12px 0;padding:0;list-style:none}
.scenes li{display:flex;align-items:center;gap:4px;padding:4px 0;border-top:1px solid var(--line)}
.scenes li>:first-child{display:block;flex:1;min-width:0;padding:6px 12px;text-align:left;overflow-wrap:anywhere}

.notices{position:fixed;z-index:20;bottom:12px;left:12px;display:grid;gap:8px;width:calc(clamp(360px,33%,480px) - 24px)}
.notice{display:flex;justify-content:end;flex-wrap:wrap;align-items:center;gap:4px 8px;padding:8px 8px 8px 16px;border:1px solid var(--line);
  border-radius:12px;background:var(--surface);box-shadow:var(--shadow)}
.notice p{flex:1 1 180px;max-height:40vh;margin:0;overflow:auto;overflow-wrap:anywhere;white-space:pre-wrap}
.notice progress{display:block;width:100%}
.notice.wrong{border-color:var(--wrong);background:var(--wrong-tint)}
.dropping::after{content:"Drop a scene, a record, a graph, a font or a PowerPoint template";position:fixed;z-index:30;
  inset:12px;display:grid;place-items:center;padding:24px;border:2px dashed var(--accent);border-radius:16px;
  background:color-mix(in srgb,var(--tint) 92%,transparent);font-size:20px;text-align:center;pointer-events:none}

dialog{width:min(680px,100% - 16px);max-width:none;padding:0;border:1px solid var(--line);border-radius:14px;
  background:var(--surface);color:inherit;box-shadow:var(--shadow)}
dialog::backdrop{background:#0b0d1280}
dialog>div{display:grid;gap:10px;padding:12px 20px 20px}
dialog header{display:flex;align-items:center;justify-content:space-between;margin-right:-8px}
dialog :is(h2,h3,p){margin:0}
dialog h2{font-size:19px}
dialog h3{color:var(--muted);font-size:13px}
.choices{display:grid;grid-template-columns:repeat(auto-fill,minmax(190px,1fr));gap:6px}
.choices button{display:grid;place-content:start;gap:0;padding:6px 10px;border-color:var(--line);text-align:left}
.copyable{display:grid;gap:8px}
.copyable textarea{width:100%;font:13px/1.4 var(--mono);word-break:break-all;resize:vertical}

@media (max-width:1120px){.top .wordy,.naming .hint{display:none}}
/* A small laptop has room for a talk's picture, tools and strip only with less air. */
@media (min-width:861px) and (max-height:680px) and (not (pointer:coarse)){
  .editor{--control:30px;font-size:14px}
  .top,.tabs{padding-block:5px}
  .view{padding:10px 12px}
  .panel.editing{padding-top:8px}
  .editor .tools input{flex-basis:120px}
  .editor .shots button{width:96px}
  .editor .shots .small{height:min(64px,84px / var(--aspect))}
}
@media (max-width:860px){
  html{scroll-padding-bottom:72px}
  html,body{height:auto}
  .editor{display:flex;flex-direction:column;height:auto;min-height:100dvh;padding-bottom:calc(var(--control) + 17px)}
  .panels{flex:1}
  .top{gap:0;padding:4px 4px 4px 12px}
  .top h1{margin-right:2px;font-size:17px}
  .top>button{width:var(--control);padding:0}
  .downloads{position:fixed;z-index:10;inset:auto 0 0;margin:0;padding:8px;border-top:1px solid var(--line);
    background:var(--surface)}
  .downloads button{flex:auto}
  .tabs,.panel{border-right:0}
  .tabs{padding:4px 8px}
  .tabs button{flex:auto}
  .editor:has(.editing[hidden]) .view{display:none}
  /* A problem stays in view while the text, far below the picture, is mended. */
  .view{display:contents}
  .remarks:has(.wrong){position:sticky;z-index:10;top:4px;max-height:25vh}
  .view:has(.stage[inert]) .remarks{order:0}
  .picture{flex:none;min-height:200px;margin:0;padding:16px 8px 12px;overflow:visible}
  .remarks{max-height:none;margin:0 8px 12px}
  .view:has(.remark.wrong) .picture:has([inert].stage){display:none}
  .view:has(.stage[inert]) .remark{margin-top:12px}
  .source{flex:none;height:60vh}
  .divider>button{display:none}
  .choices{grid-template-columns:1fr 1fr}
  .cards{gap:10px}
  .notices{left:8px;bottom:calc(var(--control) + 25px);width:min(460px,100% - 16px)}
}
@media (max-width:380px){.cards{grid-template-columns:1fr 1fr}}
`;
