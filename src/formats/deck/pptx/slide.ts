// One slide and its notes, in the placeholders of its layout.

import { escaped } from "../../../paint/svg.js";
import { plainRuns } from "../../../picture/rich-text.js";
import type { SlidesInput } from "../../format.js";
import { printable } from "../../markup.js";
import { notesOf } from "../slides.js";
import { addLink, type Link, type Part, xmlPart } from "./package.js";
import type { PptxSlide } from "./pictures.js";
import { ownFill } from "./template/backdrop.js";
import { isCover } from "./template/choose.js";
import type { DeckTemplate } from "./template/index.js";
import type { Placeholder, SlideLayout } from "./template/layouts.js";
import type { TextWriter } from "./text.js";
import { timingXml } from "./timing.js";
import {
  attribute,
  child,
  descendants,
  type Element,
  EMU,
  flagIn,
  NAMESPACES,
  rectangleXml,
  roleXml,
  shapeXml,
  stretched,
  treeXml,
  xmlOf,
} from "./xml.js";

const IDS = { title: 2, gif: 3, still: 4, footers: 5, text: 10 };
const FOOTERS = { dt: "Date", ftr: "Footer", sldNum: "Slide Number" };

/** What all slides of a deck share. */
export interface Deck {
  input: SlidesInput;
  template: DeckTemplate;
  writer: TextWriter;
  notesMaster: Part;
}

export async function slidePart(slide: PptxSlide, number: number, deck: Deck): Promise<Part> {
  const { layout } = deck.template.arrangements[slide.shot];
  const links: Link[] = [];
  addLink(links, "slideLayout", layout.part);
  const shapes = [
    await titleXml(slide, deck),
    ...(await textXml(slide, deck)),
    ...picturesXml(slide, number, links, deck),
    ...footersXml(layout, number, deck),
  ];
  const colors = xmlOf(child(layout.root, "clrMapOvr/overrideClrMapping")) || "<a:masterClrMapping/>";
  const { gif, still, isClear } = slide;
  const timing = gif && still ? timingXml(still.delay, IDS.still, isClear ? IDS.gif : undefined) : "";
  const xml = `<p:sld ${NAMESPACES}><p:cSld>${treeXml(shapes)}</p:cSld><p:clrMapOvr>${colors}</p:clrMapOvr>${timing}</p:sld>`;
  const part = xmlPart(`ppt/slides/slide${number}.xml`, "slide", xml, links);

  const notes = xmlPart(`ppt/notesSlides/notesSlide${number}.xml`, "notesSlide", await notesXml(slide, deck));
  addLink(notes.links, "notesMaster", deck.notesMaster);
  addLink(notes.links, "slide", part);
  addLink(links, "notesSlide", notes);
  return part;
}

function titleXml({ shot, to }: PptxSlide, { input, template, writer }: Deck): Promise<string> {
  const { heading, steps, name } = input.slides[shot];
  const { title } = template.arrangements[shot];
  const runs = steps[to - input.timeline.shots[shot].step].title;
  const shape = { id: IDS.title, name: "Title", placeholder: title?.key ?? 'type="title"' };
  if (title && heading && runs.length > 0) {
    const size = writer.sizeIn(title.levels[0], heading.size);
    return writer.title(runs, { ...shape, box: title.isMoved ? title.box : undefined }, size);
  }
  // Above the slide it is never projected, yet it names the slide in the outline and to screen readers.
  const box = { x: 0, y: -EMU.inch, width: template.slide.width, height: 0.9 * EMU.inch };
  return writer.title(plainRuns(name), { ...shape, box }, 2000);
}

/** Text that is all paragraphs fills its placeholder. Where there are tables, the first piece that can takes its place. */
async function textXml({ shot }: PptxSlide, { input, template, writer }: Deck): Promise<string[]> {
  const { text: place, title } = template.arrangements[shot];
  const frame = template.layout.frames?.[shot].text;
  const { body, centred } = input.slides[shot];
  if (!place || !frame || !body) return [];
  const { boxes } = body;
  // A card's words are centred, unless the layout has a place for them that knows better.
  const isCentred = centred && (title ? place.isMoved && title.levels[0].isCentred : true);
  const first = boxes.find((text) => "parts" in text || place.type === "obj");
  const shapes: string[] = [];
  for (const [index, text] of boxes.entries()) {
    const box = stretched(text.box, { x: 0, y: 0, ...frame }, place.inner);
    const shape = { id: IDS.text + index, placeholder: text === first ? place.key : undefined };
    if ("table" in text) shapes.push(await writer.table(text, { ...shape, name: "Table", box }, place));
    else {
      const fills = boxes.length === 1 && place.key !== undefined;
      const whole = place.isMoved ? place.box : undefined;
      const own = fills ? whole : { ...box, x: place.inner.x, width: place.inner.width };
      shapes.push(
        await writer.paragraphs(
          isCentred ? { ...text, align: "middle" } : text,
          { ...shape, name: "Text", box: own },
          place,
          fills,
        ),
      );
    }
  }
  return shapes;
}

function picturesXml(slide: PptxSlide, number: number, links: Link[], { input, template }: Deck): string[] {
  const { shot, to, animated, gif, still } = slide;
  const { timeline } = input;
  const place = template.arrangements[shot].picture;
  if (!place) return [];
  const description = animated && timeline.shots.length === 1 ? timeline.description : timeline.steps[to].description;
  const alt = escaped(printable(description || timeline.shots[shot].title));
  const pictures = [
    ...(gif ? [{ id: IDS.gif, name: "Animation", ending: "gif", content: gif }] : []),
    ...(still ? [{ id: IDS.still, name: "Position", ending: "png", content: still.png }] : []),
  ];
  return pictures.map(({ id, name, ending, content }, index) => {
    const image = {
      name: `ppt/media/image-${number}-${index + 1}.${ending}`,
      type: `image/${ending}`,
      content,
      links: [],
    };
    const key = index === pictures.length - 1 && place.type === "obj" ? place.key : undefined;
    const locks = `<a:picLocks${key ? ' noGrp="1"' : ""} noChangeAspect="1"/>`;
    return (
      `<p:pic><p:nvPicPr><p:cNvPr id="${id}" name="${name}" descr="${alt}"/><p:cNvPicPr>${locks}</p:cNvPicPr>` +
      `${roleXml(key)}</p:nvPicPr><p:blipFill><a:blip r:embed="${addLink(links, "image", image)}"/>` +
      "<a:stretch><a:fillRect/></a:stretch></p:blipFill>" +
      `<p:spPr>${rectangleXml(place.box)}${xmlOf(ownFill(place)) || "<a:noFill/>"}</p:spPr></p:pic>`
    );
  });
}

/** A layout's date, footer and number show only on a slide that has them too. */
function footersXml(layout: SlideLayout, number: number, { template, writer }: Deck): string[] {
  const presentation = template.presentation.root;
  if (isCover(layout) && flagIn("showSpecialPlsOnTitleSld", presentation) === false) return [];
  const switches = child(layout.root, "hf") ?? child(layout.master.root, "hf");
  return Object.entries(FOOTERS).flatMap(([type, name], index) => {
    const place = layout.placeholders().find((one) => one.type === type);
    if (!place || flagIn(type, switches) === false) return [];
    const sample = sampleOf(place);
    const [field] = descendants(sample, "fld");
    // Every template has a field for today's date, but few have it switched on.
    if (!sample || (type === "dt" && field && !switches)) return [];
    const shown = String(number - 1 + Number(attribute("firstSlideNum", presentation) ?? 1));
    const text = writer.footer(sample, shown);
    return shapeXml({ id: IDS.footers + index, name, placeholder: place.key, text });
  });
}

/** The text of a layout's footer, or else of the master's. LibreOffice leaves prompts there, which are not for show. */
function sampleOf({ shapes }: Placeholder): Element | undefined {
  const shows = (body: Element | undefined): boolean => {
    const words = descendants(body, "t").map(({ text }) => text);
    const isCounted = descendants(body, "fld").some((field) =>
      /^(slidenum|datetime)/.test(attribute("type", field) ?? ""),
    );
    return isCounted || !/^(<.*>|Footer|)$/.test(words.join("").trim());
  };
  return shapes.map((shape) => child(shape, "txBody")).find(shows);
}

async function notesXml(slide: PptxSlide, { input, writer }: Deck): Promise<string> {
  const text = writer.notes(await notesOf(input, slide));
  const shapes = [
    shapeXml({ id: 2, name: "Slide", placeholder: 'type="sldImg"' }),
    shapeXml({ id: 3, name: "Notes", placeholder: 'type="body" idx="1"', text }),
  ];
  return `<p:notes ${NAMESPACES}><p:cSld>${treeXml(shapes)}</p:cSld><p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:notes>`;
}
