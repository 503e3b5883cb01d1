// The template of a deck that names none, in the scene's shape, colours and font. Every deck takes its notes master.

import { type Box, clamp, inset, range } from "../../../../base/geometry.js";
import type { Size } from "../../../../base/values.js";
import { SPACE, screenTemplate } from "../../../../layout/template.js";
import { escaped } from "../../../../paint/svg.js";
import { TEXT_SPACING } from "../../../../picture/rich-text.js";
import type { Theme } from "../../../../picture/theme.js";
import { THEMES } from "../../../../picture/themes.js";
import { printable } from "../../../markup.js";
import { addLink, type Part, xmlPart } from "../package.js";
import { EMU, NAMESPACES, rectangleXml, schemeFill, shapeXml, treeXml } from "../xml.js";
import { split } from "./choose.js";
import type { TemplateFile } from "./file.js";

/** In inches: the shorter side of PowerPoint's own slides, and the least and the most that it allows. */
const SIDES = { usual: 7.5, least: 1, most: 56 };
/** Text is a little smaller than in a picture, as the font that stands in for a missing one may be wider. */
const TEXT_SHARE = 0.9;
/** The ids of masters and layouts start here. */
const FIRST_ID = 2 ** 31;
const BACKGROUND = '<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>';
const COLOR_MAP =
  '<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" ' +
  'accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>';
export const NOTES_SIZE = '<p:notesSz cx="6858000" cy="9144000"/>';

/** `paper` is in points. */
export function builtInTemplate(size: Size, paper: Size | undefined, theme: Theme, font: string): TemplateFile {
  const { unit, margin, sizes } = screenTemplate(size, theme);
  const [short, long] = [size.width, size.height].sort((a, b) => a - b);
  const wanted = paper ? (paper.width * EMU.point) / size.width : (SIDES.usual * EMU.inch) / short;
  const pixel = clamp(wanted, (SIDES.least * EMU.inch) / short, (SIDES.most * EMU.inch) / long);
  const [width, height] = [size.width, size.height].map((side) => Math.max(EMU.inch, Math.round(side * pixel)));
  const emu = unit * pixel;
  const sz = (units: number): number => Math.max(100, 50 * Math.round((2 * TEXT_SHARE * units * emu) / EMU.point));

  const page = inset({ x: 0, y: 0, width, height }, margin.x * pixel, margin.y * pixel);
  const title = { ...page, y: page.y - SPACE.small * emu, height: (1.3 * sizes.title + 2 * SPACE.small) * emu };
  const body = { ...page, y: page.y + title.height, height: page.height - title.height };
  const [left, right] = split(body);
  const column = inset(page, 0.07 * page.width, 0);
  const middle = 0.5 * height;
  const above = { ...column, height: middle - 20 * emu - page.y };
  const below = { ...column, y: middle + 20 * emu, height: above.height };
  const rules = [-36, 5].map((along) => ({ x: width / 2 + along * emu, y: middle, width: 31 * emu, height: 4 * emu }));

  const centred = (units: number): string =>
    `<a:lvl1pPr marL="0" indent="0" algn="ctr"><a:buNone/><a:defRPr sz="${sz(units)}"/></a:lvl1pPr>`;
  const level = (index: number, units: number, own = ""): string => {
    const indent = Math.round((TEXT_SPACING.indent * sz(units) * EMU.point) / 100);
    const bullet = `<a:buFont typeface="Arial"/><a:buChar char="${index === 0 ? "•" : "–"}"/>`;
    const place = `marL="${(index + 1) * indent}" indent="${-indent}"`;
    return `<a:lvl${index + 1}pPr ${place}>${bullet}<a:defRPr sz="${sz(units)}">${own}</a:defRPr></a:lvl${index + 1}pPr>`;
  };
  const levels = (units: number, own?: string): string =>
    range(5)
      .map((index) => level(index, units, own))
      .join("");
  const heading = placeholder(2, "Title", 'type="title"');
  const content = (box?: Box): string => placeholder(3, "Content", 'idx="1"', box);
  const half = (index: number, box: Box): string =>
    placeholder(2 + index, "Content", `sz="half" idx="${index}"`, box, "ctr", levels(sizes.beside));
  const layouts = [
    layoutXml("title", "Title Slide", [
      placeholder(2, "Title", 'type="ctrTitle"', above, "b", centred(sizes.cover)),
      placeholder(3, "Subtitle", 'type="subTitle" idx="1"', below, "t", centred(sizes.text)),
      ...rules.map(ruleXml),
    ]),
    layoutXml("obj", "Title and Content", [heading, content()]),
    layoutXml("twoObj", "Two Content", [heading, half(1, left), half(2, right)]),
    layoutXml("objOnly", "Content", [content(page)]),
    layoutXml("titleOnly", "Title Only", [heading]),
    layoutXml("blank", "Blank", []),
  ];

  const master = xmlPart("ppt/slideMasters/slideMaster1.xml", "slideMaster", "");
  const layoutIds = layouts.map((xml, index) => {
    const layout = xmlPart(`ppt/slideLayouts/slideLayout${index + 1}.xml`, "slideLayout", xml);
    addLink(layout.links, "slideMaster", master);
    return `<p:sldLayoutId id="${FIRST_ID + 1 + index}" r:id="${addLink(master.links, "slideLayout", layout)}"/>`;
  });
  const inkIn = (face: string): string =>
    `${schemeFill("tx1")}<a:latin typeface="+${face}-lt"/><a:ea typeface="+${face}-ea"/><a:cs typeface="+${face}-cs"/>`;
  const shapes = [
    placeholder(2, "Title", 'type="title"', title, "ctr"),
    placeholder(3, "Text", 'type="body" idx="1"', body, "ctr"),
  ];
  const titleRun = `<a:defRPr sz="${sz(sizes.title)}" b="${Number(!theme.plain)}">${inkIn("mj")}</a:defRPr>`;
  const otherStyle = `<a:lvl1pPr><a:defRPr sz="1800">${inkIn("mn")}</a:defRPr></a:lvl1pPr>`;
  master.content +=
    `<p:sldMaster ${NAMESPACES}><p:cSld>${BACKGROUND}${treeXml(shapes)}</p:cSld>${COLOR_MAP}` +
    `<p:sldLayoutIdLst>${layoutIds.join("")}</p:sldLayoutIdLst><p:txStyles>` +
    `<p:titleStyle><a:lvl1pPr algn="ctr"><a:buNone/>${titleRun}</a:lvl1pPr></p:titleStyle>` +
    `<p:bodyStyle>${levels(sizes.text, inkIn("mn"))}</p:bodyStyle><p:otherStyle>${otherStyle}</p:otherStyle>` +
    "</p:txStyles></p:sldMaster>";

  const presentation = xmlPart("ppt/presentation.xml", "presentation.main", "");
  const themed = themePart(theme, font);
  for (const { links } of [master, presentation]) addLink(links, "theme", themed);
  const masterId = `<p:sldMasterId id="${FIRST_ID}" r:id="${addLink(presentation.links, "slideMaster", master)}"/>`;
  presentation.content +=
    `<p:presentation ${NAMESPACES}><p:sldMasterIdLst>${masterId}</p:sldMasterIdLst>` +
    `<p:sldSz cx="${width}" cy="${height}"/><p:defaultTextStyle>${otherStyle}</p:defaultTextStyle></p:presentation>`;
  return { presentation, used: [] };
}

function placeholder(id: number, name: string, key: string, box?: Box, anchor?: string, styles = ""): string {
  const flush = `<a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="${anchor}"><a:normAutofit/></a:bodyPr>`;
  const sample = `<a:p><a:r><a:rPr lang="en-US"/><a:t>${name}</a:t></a:r></a:p>`;
  const text = `${anchor ? flush : "<a:bodyPr/>"}<a:lstStyle>${styles}</a:lstStyle>${sample}`;
  return shapeXml({ id, name, placeholder: key, box, text });
}

/** Half of a title card's rule, in one player's colour. */
function ruleXml(box: Box, index: number): string {
  return (
    `<p:sp><p:nvSpPr><p:cNvPr id="${4 + index}" name="Rule"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr>` +
    `<p:spPr>${rectangleXml(box)}${schemeFill(`accent${index + 1}`)}</p:spPr></p:sp>`
  );
}

function layoutXml(type: string, name: string, shapes: string[]): string {
  return (
    `<p:sldLayout ${NAMESPACES} type="${type}" preserve="1"><p:cSld name="${name}">${treeXml(shapes)}</p:cSld>` +
    "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sldLayout>"
  );
}

function themePart({ colors }: Theme, font: string): Part {
  const { ink, background, muted, faint, first, second, live, highlight, wrong } = colors;
  const accents = [first, second, live, highlight, wrong, muted].map((color, index) => [`accent${index + 1}`, color]);
  const slots = Object.entries({
    dk1: ink,
    lt1: background,
    dk2: muted,
    lt2: faint,
    ...Object.fromEntries(accents),
    hlink: first,
    folHlink: muted,
  } as Record<string, string>);
  const scheme = slots.map(([slot, hex]) => `<a:${slot}><a:srgbClr val="${hex.slice(1).toUpperCase()}"/></a:${slot}>`);
  // The pitch and family ask for a sans-serif stand-in where the font is missing.
  const faces = `<a:latin typeface="${escaped(printable(font))}" pitchFamily="34"/><a:ea typeface=""/><a:cs typeface=""/>`;
  const fill = schemeFill("phClr");
  const thrice = (list: string, style: string): string => `<a:${list}>${style.repeat(3)}</a:${list}>`;
  return xmlPart(
    "ppt/theme/theme1.xml",
    "theme",
    `<a:theme ${NAMESPACES} name="gamereel"><a:themeElements><a:clrScheme name="gamereel">${scheme.join("")}</a:clrScheme>` +
      `<a:fontScheme name="gamereel"><a:majorFont>${faces}</a:majorFont><a:minorFont>${faces}</a:minorFont></a:fontScheme>` +
      `<a:fmtScheme name="gamereel">${thrice("fillStyleLst", fill)}${thrice("lnStyleLst", `<a:ln w="12700">${fill}</a:ln>`)}` +
      `${thrice("effectStyleLst", "<a:effectStyle><a:effectLst/></a:effectStyle>")}${thrice("bgFillStyleLst", fill)}` +
      "</a:fmtScheme></a:themeElements></a:theme>",
  );
}

export function notesMaster(): Part {
  const slide = { x: 685_800, y: 1_143_000, width: 5_486_400, height: 3_086_100 };
  const shapes = [
    shapeXml({ id: 2, name: "Slide", placeholder: 'type="sldImg" idx="2"', box: slide }),
    placeholder(3, "Notes", 'type="body" idx="1"', { ...slide, y: 4_400_550, height: 3_600_450 }, "t"),
  ];
  const run = `<a:defRPr sz="1200">${schemeFill("tx1")}<a:latin typeface="+mn-lt"/></a:defRPr>`;
  const part = xmlPart(
    "ppt/notesMasters/notesMaster1.xml",
    "notesMaster",
    `<p:notesMaster ${NAMESPACES}><p:cSld>${BACKGROUND}${treeXml(shapes)}</p:cSld>${COLOR_MAP}` +
      `<p:notesStyle><a:lvl1pPr>${run}</a:lvl1pPr></p:notesStyle></p:notesMaster>`,
  );
  // PowerPoint gives the notes master a theme of its own, and sharing one is blamed for its offers to repair.
  addLink(part.links, "theme", themePart(THEMES.print, "Arial"));
  return part;
}
