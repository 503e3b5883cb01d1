// Small PowerPoint templates, and a reader of decks, that share no code with the product.

import { posix } from "node:path";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
export const NS =
  'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" ' +
  `xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:r="${OFFICE}"`;
export const INCH = 914_400;
const MAP = "accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(" ");

export const solid = (hex) => `<a:solidFill><a:srgbClr val="${hex}"/></a:solidFill>`;
export const background = (fill) => `<p:bg><p:bgPr>${fill}<a:effectLst/></p:bgPr></p:bg>`;
export const GRADIENT = background(
  '<a:gradFill><a:gsLst><a:gs pos="0"><a:srgbClr val="000020"/></a:gs><a:gs pos="100000"><a:srgbClr val="204070"/></a:gs>' +
    '</a:gsLst><a:lin ang="5400000"/></a:gradFill>',
);
export const colorMap = (bg1, tx1) =>
  `bg1="${bg1}" tx1="${tx1}" bg2="lt2" tx2="dk2" ${MAP.map((slot) => `${slot}="${slot}"`).join(" ")}`;

/** `box` is in inches. Without a `role` it is a plain rectangle. */
export function shape(role, box, { fill = "", text = "<a:p/>" } = {}) {
  const [x, y, cx, cy] = (box ?? []).map((inches) => inches * INCH);
  const place = `<a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="${cx}" cy="${cy}"/></a:xfrm><a:prstGeom prst="rect"/>`;
  return (
    `<p:sp><p:nvSpPr><p:cNvPr id="2" name=""/><p:cNvSpPr/><p:nvPr>${role ? `<p:ph ${role}/>` : ""}</p:nvPr></p:nvSpPr>` +
    `<p:spPr>${box ? place : ""}${fill}</p:spPr><p:txBody><a:bodyPr/><a:lstStyle/>${text}</p:txBody></p:sp>`
  );
}

export const TITLE = shape('type="title"');
export const BODY_BOX = [1, 2, 8, 4.5];
const LAYOUTS = [
  { name: "Leer", type: "blank", shapes: "" },
  { name: "Zwei", type: "twoObj", shapes: TITLE + shape('idx="8"', [5, 2, 4, 4]) + shape('idx="7"', [1, 2, 3.5, 4]) },
  { name: "Title Slide", type: "obj", shapes: TITLE + shape('idx="1"') },
  {
    name: "Title and Content",
    type: "title",
    shapes: shape('type="ctrTitle"', [1, 2, 8, 2]) + shape('type="subTitle" idx="1"', [1, 4, 8, 2]),
  },
];

export function links(...entries) {
  const each = entries.map(
    ([kind, target], index) => `<Relationship Id="rId${index + 1}" Type="${OFFICE}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${each.join("")}</Relationships>`;
}

const tree = (shapes) =>
  `<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${shapes}</p:spTree>`;

function theme(accents) {
  const colors = ["202020", "FDF6E3", "444444", "EEEEEE", ...accents, ...Array(8 - accents.length).fill("777777")];
  const slots = ["dk1", "lt1", "dk2", "lt2", ...MAP].map(
    (slot, index) => `<a:${slot}><a:srgbClr val="${colors[index]}"/></a:${slot}>`,
  );
  const font = '<a:latin typeface="Georgia"/><a:ea typeface=""/><a:cs typeface=""/>';
  const fill = '<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>';
  const lists = { fill, ln: "<a:ln/>", effect: "<a:effectStyle><a:effectLst/></a:effectStyle>", bgFill: fill };
  const styles = Object.entries(lists).map(([name, one]) => `<a:${name}StyleLst>${one.repeat(3)}</a:${name}StyleLst>`);
  return (
    `<a:theme ${NS} name="Dept"><a:themeElements><a:clrScheme name="Dept">${slots.join("")}</a:clrScheme>` +
    `<a:fontScheme name="Dept"><a:majorFont>${font}</a:majorFont><a:minorFont>${font}</a:minorFont></a:fontScheme>` +
    `<a:fmtScheme>${styles.join("")}</a:fmtScheme></a:themeElements></a:theme>`
  );
}

/**
 * The parts of a 4:3 .potx with one master, by name. The master's first links are `masterLinks`, and the
 * presentation's, after that to the master, are `mainLinks`.
 */
export function templateParts({
  layouts = LAYOUTS,
  bg = '<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>',
  map = colorMap("lt1", "dk1"),
  accents = ["2244CC", "CC2277"],
  art = "",
  masterLinks = [],
  mainLinks = [],
  slideIds = "",
  ending = "",
} = {}) {
  const style = (size, own = "") =>
    `<a:lvl1pPr>${own}<a:defRPr sz="${size}"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill></a:defRPr></a:lvl1pPr>`;
  const ids = layouts.map(
    (_, index) => `<p:sldLayoutId id="${2147483649 + index}" r:id="rId${masterLinks.length + index + 1}"/>`,
  );
  const names = layouts.map((_, index) => `slideLayouts/slideLayout${index + 1}.xml`);
  const types = Object.entries({
    "presentation.xml": "presentationml.template.main",
    "slideMasters/slideMaster1.xml": "presentationml.slideMaster",
    "theme/theme1.xml": "theme",
    ...Object.fromEntries(names.map((name) => [name, "presentationml.slideLayout"])),
  }).map(
    ([name, type]) =>
      `<Override PartName="/ppt/${name}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
  );
  const places = shape('type="title"', [1, 0.5, 8, 1]) + shape('type="body" idx="1"', BODY_BOX);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="png" ContentType="image/png"/>${types.join("")}</Types>`,
    "_rels/.rels": links(["officeDocument", "ppt/presentation.xml"]),
    "ppt/presentation.xml":
      `<p:presentation ${NS}><p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>` +
      `${slideIds}<p:sldSz cx="${10 * INCH}" cy="${7.5 * INCH}"/><p:notesSz cx="1" cy="1"/>${ending}</p:presentation>`,
    "ppt/_rels/presentation.xml.rels": links(["slideMaster", "slideMasters/slideMaster1.xml"], ...mainLinks),
    "ppt/theme/theme1.xml": theme(accents),
    "ppt/slideMasters/slideMaster1.xml":
      `<p:sldMaster ${NS}><p:cSld>${bg}${tree(art + places)}</p:cSld><p:clrMap ${map}/>` +
      `<p:sldLayoutIdLst>${ids.join("")}</p:sldLayoutIdLst><p:txStyles><p:titleStyle>${style(3600)}</p:titleStyle>` +
      `<p:bodyStyle>${style(2400, '<a:buSzPct val="50000"/><a:buChar char="*"/>')}</p:bodyStyle></p:txStyles></p:sldMaster>`,
    "ppt/slideMasters/_rels/slideMaster1.xml.rels": links(
      ...masterLinks,
      ...names.map((name) => ["slideLayout", `../${name}`]),
      ["theme", "/ppt/theme/theme1.xml"],
    ),
  };
  for (const [index, { name = "", type, shapes, ending = "" }] of layouts.entries()) {
    parts[`ppt/${names[index]}`] =
      `<p:sldLayout ${NS}${type ? ` type="${type}"` : ""}><p:cSld name="${name}">${tree(shapes)}</p:cSld>${ending}</p:sldLayout>`;
    parts[`ppt/slideLayouts/_rels/slideLayout${index + 1}.xml.rels`] = links([
      "slideMaster",
      "../slideMasters/slideMaster1.xml",
    ]);
  }
  return parts;
}

export function zipped(parts, level = 6) {
  const files = Object.entries(parts).map(([name, part]) => [name, typeof part === "string" ? strToU8(part) : part]);
  return zipSync(Object.fromEntries(files), { level });
}

export const all = (node, tag) => [...node.getElementsByTagName(tag)];
export const attribute = (node, tag, name) => all(node, tag)[0]?.getAttribute(name);
export const textOf = (node) => all(node, "a:t").reduce((text, piece) => text + piece.textContent, "");

/** In inches. */
export const boxOf = (node) =>
  [
    ...["x", "y"].map((key) => attribute(node, "a:off", key)),
    ...["cx", "cy"].map((key) => attribute(node, "a:ext", key)),
  ].map((emu) => emu / INCH);

export function readDeck(bytes) {
  const files = unzipSync(bytes);
  const xml = (name) =>
    new DOMParser({ onError: onErrorStopParsing }).parseFromString(strFromU8(files[name]), "text/xml");
  const slides = all(xml("ppt/presentation.xml"), "p:sldId").map((_, index) => {
    const slide = xml(`ppt/slides/slide${index + 1}.xml`);
    const links = all(xml(`ppt/slides/_rels/slide${index + 1}.xml.rels`), "Relationship");
    const linked = (test) => posix.join("ppt/slides", links.find(test).getAttribute("Target"));
    const partOf = (kind) => xml(linked((link) => link.getAttribute("Type").endsWith(`/${kind}`)));
    const pictures = all(slide, "p:pic").map((picture) => {
      const name = linked((link) => link.getAttribute("Id") === attribute(picture, "a:blip", "r:embed"));
      const [id, alt] = ["id", "descr"].map((key) => attribute(picture, "p:cNvPr", key));
      return { id, alt, picture, type: posix.extname(name), bytes: Buffer.from(files[name]) };
    });
    const title = all(slide, "p:sp").find((shape) => /title/i.test(attribute(shape, "p:ph", "type")));
    const notes = all(all(partOf("notesSlide"), "p:txBody")[0], "a:p")
      .map(textOf)
      .join("\n");
    return { slide, pictures, title, notes, layout: partOf("slideLayout").documentElement };
  });
  return { files, xml, slides };
}
