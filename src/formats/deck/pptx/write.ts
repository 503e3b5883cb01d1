// The deck: the template's masters, with our slides in place of its own.

import type { Task } from "../../../base/task.js";
import { escaped } from "../../../paint/svg.js";
import type { Files, SlidesInput } from "../../format.js";
import { printable } from "../../markup.js";
import { addLink, type Link, PACKAGE, type Part, packageOf, xmlPart } from "./package.js";
import { drawSlides, type PptxSlide } from "./pictures.js";
import { type Deck, slidePart } from "./slide.js";
import { NOTES_SIZE, notesMaster } from "./template/built-in.js";
import type { DeckTemplate } from "./template/index.js";
import { TextWriter } from "./text.js";
import { attribute, child, NAMESPACES, xmlOf } from "./xml.js";

const FIRST_SLIDE_ID = 256;
/** Of the template's presentation. The rest may name its slides, its authors or a password. */
const KEPT_ATTRIBUTES = ["firstSlideNum", "showSpecialPlsOnTitleSld", "rtl", "embedTrueTypeFonts", "saveSubsetFonts"];
const SECTIONS = {
  uri: "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}",
  namespace: "http://schemas.microsoft.com/office/powerpoint/2010/main",
};

export async function* pptxFile(input: SlidesInput, task: Task): Files {
  const template = input.template as DeckTemplate;
  const slides = await drawSlides(input, template, task);
  const { language, region } = new Intl.Locale(input.words.data.language).maximize();
  const writer = new TextWriter([language, region].filter(Boolean).join("-"), template.pixel, input.typesetter);
  const presentation = await presentationPart(slides, { input, template, writer, notesMaster: notesMaster() });
  const links: Link[] = [
    { id: "rId1", type: `${PACKAGE}/relationships/metadata/core-properties`, target: about(input) },
  ];
  addLink(links, "officeDocument", presentation);
  yield { name: input.name, bytes: packageOf(links) };
  return { frames: slides.length };
}

async function presentationPart(slides: readonly PptxSlide[], deck: Deck): Promise<Part> {
  const { part, root } = deck.template.presentation;
  const links = [...part.links];
  const notes = `<p:notesMasterId r:id="${addLink(links, "notesMaster", deck.notesMaster)}"/>`;
  addLink(links, "presProps", xmlPart("ppt/presProps.xml", "presProps", `<p:presentationPr ${NAMESPACES}/>`));
  let ids = "";
  for (const [index, slide] of slides.entries()) {
    const link = addLink(links, "slide", await slidePart(slide, index + 1, deck));
    ids += `<p:sldId id="${FIRST_SLIDE_ID + index}" r:id="${link}"/>`;
  }
  const kept = (...names: string[]): string => names.map((name) => xmlOf(child(root, name))).join("");
  const settings = KEPT_ATTRIBUTES.flatMap((name) => {
    const value = attribute(name, root);
    return value ? ` ${name}="${escaped(value)}"` : [];
  });
  const xml =
    `<p:presentation ${NAMESPACES}${settings.join("")} autoCompressPictures="0">${kept("sldMasterIdLst")}` +
    `<p:notesMasterIdLst>${notes}</p:notesMasterIdLst><p:sldIdLst>${ids}</p:sldIdLst>${kept("sldSz")}${NOTES_SIZE}` +
    `${kept("embeddedFontLst", "kinsoku", "defaultTextStyle")}${sectionsXml(slides, deck.input)}</p:presentation>`;
  return xmlPart("ppt/presentation.xml", "presentation.main", xml, links);
}

/** One for each shot, and no two of one name. */
function sectionsXml(slides: readonly PptxSlide[], { timeline, words }: SlidesInput): string {
  const names = new Set<string>();
  const sections = timeline.shots.map(({ title }, shot) => {
    const wanted = printable(title).replace(/\s+/g, " ").trim() || words.say("deck.part", { number: shot + 1 });
    let name = wanted;
    for (let copy = 2; names.has(name); copy++) name = `${wanted} (${copy})`;
    names.add(name);
    const id = `{00000000-0000-4000-8000-${String(shot + 1).padStart(12, "0")}}`;
    const own = slides.map((slide, index) =>
      slide.shot === shot ? `<p14:sldId id="${FIRST_SLIDE_ID + index}"/>` : "",
    );
    return `<p14:section name="${escaped(name)}" id="${id}"><p14:sldIdLst>${own.join("")}</p14:sldIdLst></p14:section>`;
  });
  const list = `<p14:sectionLst xmlns:p14="${SECTIONS.namespace}">${sections.join("")}</p14:sectionLst>`;
  return `<p:extLst><p:ext uri="${SECTIONS.uri}">${list}</p:ext></p:extLst>`;
}

function about({ timeline }: SlidesInput): Part {
  const namespaces = `xmlns:cp="${PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"`;
  const fields = `<dc:title>${escaped(printable(timeline.title))}</dc:title><dc:creator>gamereel</dc:creator>`;
  const part = xmlPart("docProps/core.xml", "", `<cp:coreProperties ${namespaces}>${fields}</cp:coreProperties>`);
  return { ...part, type: "application/vnd.openxmlformats-package.core-properties+xml" };
}
