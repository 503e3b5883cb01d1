import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { wcagContrast } from "culori";
import { strFromU8, unzipSync } from "fflate";
import { check, render } from "gamereel";
import { decompressFrames, parseGIF } from "gifuct-js";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { ROOT, scratch } from "../support/folders.js";
import { colorAt, colorError, pagesOf, run, textsOf } from "../support/gauge.js";
import {
  all,
  attribute,
  BODY_BOX,
  background,
  boxOf,
  colorMap,
  GRADIENT,
  INCH,
  links,
  readDeck,
  shape,
  solid,
  TITLE,
  templateParts,
  textOf,
  zipped,
} from "../support/pptx.js";
import { needs } from "../support/programs.js";
import { SLOW } from "../support/tags.js";

const GAME = { game: "sprouts", n: 1, moves: "1(2)1, 1(3)2", title: "A game", size: "320x240" };
const STILL = { ...GAME, slides: "last" };
const TALK = {
  size: "320x240",
  shots: [
    { title: "Welcome", text: "to the talk" },
    { title: "Words", markdown: "Plain\n\n- item" },
    { game: "polytree", n: 3, slides: "last", title: "Both", markdown: "Beside" },
    { title: "Table", markdown: "| a | b |\n|---|---|\n| 1 | 2 |" },
  ],
};
const DUOTONE = '<a:duotone><a:srgbClr val="000000"/><a:srgbClr val="802060"/></a:duotone>';
const DARK = colorMap("dk1", "lt1");

function saved(bytes) {
  const path = join(scratch(), "dept.potx");
  writeFileSync(path, bytes);
  return path;
}

async function deckOf(scene, parts) {
  const path = join(scratch(), "a.pptx");
  await render({ ...scene, ...(parts && { template: saved(zipped(parts)) }) }, { output: path });
  return { path, ...readDeck(readFileSync(path)) };
}

const keysOf = ({ slide }) => all(slide, "p:ph").map((role) => role.getAttribute("idx") ?? role.getAttribute("type"));

/** The still's corner as RGBA, and the colours of its inks. */
function colorsIn({ pictures }) {
  const { data } = PNG.sync.read(pictures.at(-1).bytes);
  const hex = (pixel) => pixel.toString(16).padStart(8, "0");
  const corner = data.readUInt32BE(0);
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const pixel = data.readUInt32BE(at);
    if (pixel !== corner && data[at + 3] === 255) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const inks = [...counts].filter(([, count]) => count > 2000);
  return { corner: hex(corner), inks: inks.map(([pixel]) => hex(pixel).slice(0, 6)) };
}

function withPicture(colorAtColumn, effect = "", rectangle = "") {
  const image = new PNG({ width: 20, height: 20 });
  for (let at = 0; at < 400; at++) image.data.set([...colorAtColumn(at % 20), 255], 4 * at);
  const bg = background(
    `<a:blipFill><a:blip r:embed="rId1">${effect}</a:blip><a:stretch>${rectangle}</a:stretch></a:blipFill>`,
  );
  const parts = templateParts({ bg, masterLinks: [["image", "../media/image%201.png"]] });
  return { ...parts, "ppt/media/Image 1.png": PNG.sync.write(image) };
}

describe("a template's layouts", () => {
  it("are chosen by type, and their placeholders are filled", async () => {
    const { slides, xml, files } = await deckOf(TALK, templateParts());
    expect(slides.map(({ layout }) => layout.getAttribute("type"))).toEqual(["title", "obj", "twoObj", "obj"]);
    expect(slides.map(keysOf)).toEqual([
      ["ctrTitle", "1"],
      ["title", "1"],
      ["title", "7", "8"],
      ["title", "1"],
    ]);
    expect(boxOf(slides[2].pictures[0].picture)).toEqual([5, 2, 4, 4]);
    // What a slide does not state follows the master.
    for (const { slide } of slides.slice(0, 2)) expect(String(slide)).not.toMatch(/xfrm| sz=|Fill|latin|buChar/);
    expect(attribute(xml("ppt/presentation.xml"), "p:sldSz", "cx") / INCH).toBe(10);
    expect(strFromU8(files["[Content_Types].xml"])).toContain("presentationml.presentation.main+xml");
    const master = xml("ppt/slideMasters/slideMaster1.xml");
    expect(new Set(all(master, "p:cNvPr").map((one) => one.getAttribute("id"))).size).toBe(3);
    expect(attribute(master, "a:buSzPts", "val")).toBe("1200");
  });

  it("are told by their placeholders where they have no type", async () => {
    const layouts = [
      { name: "cover", shapes: TITLE + shape('type="subTitle" idx="4"', [1, 4, 8, 2]) },
      { name: "quote", shapes: TITLE + shape('type="body" idx="5"', [1, 2, 2, 1]) },
      { name: "text", shapes: TITLE + shape('type="body" idx="6"') },
    ];
    const { slides } = await deckOf(TALK, templateParts({ layouts }));
    expect(slides.map(({ layout }) => attribute(layout, "p:cSld", "name")).join()).toBe("cover,text,text,text");
    // A placeholder for text takes no picture and no table.
    expect(slides.slice(2).map(keysOf)).toEqual([["title", "6"], ["title"]]);
    const [x, , width] = boxOf(all(slides[2].slide, "p:sp")[1]);
    expect(boxOf(slides[2].pictures[0].picture)[0]).toBeGreaterThan(x + width);
  });

  it("come from the master of its first slide for the opening, and of its second for the rest", async () => {
    const parts = templateParts({
      mainLinks: [
        ["slideMaster", "slideMasters/slideMasterB1.xml"],
        ["slide", "slides/a.xml"],
        ["slide", "slides/b.xml"],
      ],
      slideIds: '<p:sldIdLst><p:sldId id="256" r:id="rId3"/><p:sldId id="257" r:id="rId4"/></p:sldIdLst>',
    });
    const second = (text) => text.replace(/(slideMaster|slideLayout)(\d)/g, "$1B$2").replace('<p:cSld name="', "$&B ");
    for (const name of Object.keys(parts).filter((name) => second(name) !== name))
      parts[second(name)] = second(parts[name]);
    const main = "ppt/presentation.xml";
    parts[main] = parts[main].replace("</p:sldMasterIdLst>", '<p:sldMasterId id="2147483700" r:id="rId2"/>$&');
    parts["ppt/slides/_rels/a.xml.rels"] = links(["slideLayout", "../slideLayouts/slideLayout1.xml"]);
    parts["ppt/slides/_rels/b.xml.rels"] = links(["slideLayout", "../slideLayouts/slideLayoutB1.xml"]);
    const { slides } = await deckOf({ shots: TALK.shots.slice(0, 2) }, parts);
    expect(slides.map(({ layout }) => attribute(layout, "p:cSld", "name"))).toEqual([
      "Title and Content",
      "B Title Slide",
    ]);
  });

  it("take their boxes and styles from the master's sample text, where LibreOffice made them up", async () => {
    const layouts = [
      { type: "blank", shapes: "" },
      { type: "obj", shapes: TITLE + shape('type="obj"', [4, 4, 5, 3]) },
    ];
    const parts = templateParts({ layouts });
    const name = "ppt/slideMasters/slideMaster1.xml";
    const sample = `<a:p><a:r><a:rPr lang="en-US" sz="2700">${solid("123456")}</a:rPr><a:t>Click</a:t></a:r></a:p>`;
    parts[name] = parts[name].replace(/<p:txStyles>.*<\/p:txStyles>/, "").replaceAll("<a:p/>", sample);
    const { slides, xml } = await deckOf(STILL, parts);
    expect(boxOf(slides[0].pictures[0].picture)).toEqual(BODY_BOX);
    const [style] = all(xml(name), "a:lvl1pPr");
    expect([attribute(style, "a:defRPr", "sz"), attribute(style, "a:srgbClr", "val")]).toEqual(["2700", "123456"]);
    expect(colorsIn(slides[0]).inks).toContain("123456");
  });

  it("may have only a title", async () => {
    const { slides } = await deckOf(STILL, templateParts({ layouts: [{ type: "titleOnly", shapes: TITLE }] }));
    expect(boxOf(slides[0].pictures[0].picture)).toEqual(BODY_BOX);
  });

  it("give each slide their footer and its number, but not today's date", async () => {
    const field = (type) =>
      `<a:p><a:fld id="{00000000-0000-4000-8000-000000000001}" type="${type}"><a:t>#</a:t></a:fld></a:p>`;
    const footers =
      shape('type="dt" idx="10"', [0, 7, 2, 0.5], { text: field("datetime1") }) +
      shape('type="ftr" idx="11"', [2, 7, 6, 0.5], { text: "<a:p><a:r><a:t>R&amp;D </a:t></a:r></a:p>" }) +
      shape('type="sldNum" idx="12"', [8, 7, 2, 0.5], { text: field("slidenum") });
    const textsWith = async (ending) => {
      const layouts = [{ type: "obj", shapes: TITLE + shape('idx="1"') + footers, ending }];
      const { slides } = await deckOf({ shots: [{ title: "A" }, { title: "B" }] }, templateParts({ layouts }));
      return slides.map(({ slide }) => textOf(slide));
    };
    expect(await textsWith("")).toEqual(["AR&D 1", "BR&D 2"]);
    expect(await textsWith('<p:hf sldNum="0" dt="0"/>')).toEqual(["AR&D ", "BR&D "]);
  });

  it("hold a title that changes with the move as text", async () => {
    const { slides } = await deckOf({ ...GAME, title: "Move {move}", slides: "0, 2" }, templateParts());
    expect(slides.map(({ title }) => textOf(title))).toEqual(["Move 0", "Move 2"]);
    expect(all(slides[1].title, "a:xfrm")).toEqual([]);
  });
});

describe("a picture on a template", () => {
  it("takes its background and its accents, unless the scene has a theme", async () => {
    const own = colorsIn((await deckOf(STILL, templateParts())).slides[0]);
    expect(own).toEqual({ corner: "fdf6e3ff", inks: expect.arrayContaining(["2244cc", "cc2277", "202020"]) });
    const themed = colorsIn((await deckOf({ ...STILL, theme: "dark" }, templateParts())).slides[0]);
    expect(themed).toEqual({ corner: "11161fff", inks: expect.arrayContaining(["56b4e9"]) });
  });

  const override = `<p:clrMapOvr><a:overrideClrMapping ${DARK}/></p:clrMapOvr>`;
  const darker = '<a:solidFill><a:schemeClr val="accent1"><a:lumMod val="50000"/></a:schemeClr></a:solidFill>';
  it.each([
    ["a dark colour map", templateParts({ map: DARK }), "202020", true],
    [
      "a layout's own colour map",
      templateParts({ layouts: [{ type: "obj", shapes: TITLE + shape('idx="1"'), ending: override }] }),
      "202020",
      true,
    ],
    ["a darkened accent", templateParts({ bg: background(darker) }), "112266", true],
    ["a panel", templateParts({ art: shape("", [0, 1.5, 10, 6], { fill: solid("003366") }) }), "003366", true],
    ["a gradient", templateParts({ bg: GRADIENT, map: DARK }), "1a3360", false],
    [
      "a shape that lies partly behind it",
      templateParts({ art: shape("", [0, 0, 2, 3], { fill: solid("FFFFFF") }) }),
      "fdf6e3",
      false,
    ],
    ["a picture that is plain behind it", withPicture((x) => (x === 0 ? [255, 0, 0] : [0, 40, 40])), "002828", true],
    ["a white picture in two tones", withPicture(() => [255, 255, 255], DUOTONE), "802060", false],
    [
      "a picture whose dark half is stretched over the slide",
      withPicture((x) => (x < 10 ? [0, 40, 40] : [255, 255, 255]), "", '<a:fillRect r="-100000"/>'),
      "002828",
      true,
    ],
    ["a shaded picture", withPicture((x) => [0, 3 * x, 90]), "00305a", false],
  ])("is no slab on %s, and shows", SLOW, async (_, parts, ground, isOpaque) => {
    const { corner, inks } = colorsIn((await deckOf(STILL, parts)).slides[0]);
    expect(corner).toMatch(isOpaque ? `${ground}ff` : /00$/);
    expect(inks.length).toBeGreaterThanOrEqual(3);
    for (const ink of inks) expect(wcagContrast(`#${ink}`, `#${ground}`), ink).toBeGreaterThanOrEqual(3);
  });

  it("brings a ground of its own where no colour would show", async () => {
    const parts = withPicture((x) => (x < 12 ? [255, 255, 255] : [0, 0, 0]));
    expect(colorsIn((await deckOf(STILL, parts)).slides[0]).corner).toBe("ffffffff");
  });

  it("plays a clear move, of which nothing shows beside the still", SLOW, async () => {
    const scene = { ...GAME, size: "1440x1080", fps: 5, slides: "1..2" };
    const { slide, pictures } = (await deckOf(scene, templateParts({ bg: GRADIENT, map: DARK }))).slides[1];
    const still = PNG.sync.read(pictures[1].bytes);
    const frames = decompressFrames(parseGIF(pictures[0].bytes), true);
    const strays = ({ patch, dims }) =>
      patch.filter((alpha, at) => {
        const pixel = (dims.top + Math.floor(at / 4 / dims.width)) * still.width + dims.left + ((at >> 2) % dims.width);
        return at % 4 === 3 && alpha > 0 && still.data[4 * pixel + 3] === 0;
      }).length;
    expect(frames[0].patch.some((alpha, at) => at % 4 === 3 && alpha > 0)).toBe(true);
    expect(strays(frames[0])).toBe(0);
    expect(strays(frames[1])).toBeGreaterThan(100);
    const exit = all(slide, "p:cTn").find((node) => node.getAttribute("presetClass") === "exit");
    expect(attribute(exit, "p:spTgt", "spid")).toBe(pictures[0].id);
  });

  it("starts each clear move where the one before ended", SLOW, async () => {
    const { slides } = await deckOf({ ...GAME, fps: 5, slides: "0..2" }, templateParts({ bg: GRADIENT, map: DARK }));
    const [before, after] = slides.slice(1).map(({ pictures }) => decompressFrames(parseGIF(pictures[0].bytes), true));
    expect(after[1].dims).toEqual(before.at(-1).dims);
    expect(Buffer.compare(Buffer.from(after[1].patch), Buffer.from(before.at(-1).patch))).toBe(0);
  });
});

it("takes nothing of a template's slides, notes, comments, authors or macros", async () => {
  const button = shape("", [0, 0, 1, 1]).replace('name=""/>', 'name=""><a:hlinkClick r:id="rId1"/></p:cNvPr>');
  const own = {
    slide: "slides/slide1.xml",
    notesMaster: "notesMasters/notesMaster1.xml",
    commentAuthors: "commentAuthors.xml",
    customXml: "../customXml/item1.xml",
    vbaProject: "vbaProject.bin",
  };
  const others = [
    "media/image1.png",
    "notesSlides/notesSlide1.xml",
    "comments/comment1.xml",
    "../docProps/thumbnail.jpeg",
  ];
  const { files, xml } = await deckOf(TALK, {
    ...templateParts({
      art: button,
      masterLinks: [["slide", "../slides/slide1.xml"]],
      mainLinks: [...Object.entries(own), ["font", "fonts/font1.fntdata"]],
      slideIds: '<p:sldIdLst><p:sldId id="256" r:id="rId2"/></p:sldIdLst>',
      ending:
        '<p:embeddedFontLst><p:embeddedFont><p:font typeface="Dept"/><p:regular r:id="rId7"/></p:embeddedFont></p:embeddedFontLst>' +
        '<p:custShowLst><p:custShow name="SECRET" id="0"><p:sldLst><p:sld r:id="rId2"/></p:sldLst></p:custShow></p:custShowLst>' +
        '<p:extLst><p:ext uri="SECRET"/></p:extLst>',
    }),
    ...Object.fromEntries([...Object.values(own), ...others].map((name) => [join("ppt", name), "<a>SECRET</a>"])),
    "ppt/fonts/font1.fntdata": "glyphs",
    "ppt/slides/_rels/slide1.xml.rels": links(
      ["image", "../media/image1.png"],
      ["comments", "../comments/comment1.xml"],
    ),
  });
  expect(Object.keys(files).filter((name) => strFromU8(files[name], true).includes("SECRET"))).toEqual([]);
  expect(all(xml("ppt/slideMasters/slideMaster1.xml"), "a:hlinkClick")).toEqual([]);
  expect(attribute(xml("ppt/presentation.xml"), "p:regular", "r:id")).toBe("rId7");
  expect(strFromU8(files["ppt/fonts/font1.fntdata"])).toBe("glyphs");
});

it("takes one of its own decks as a template, and gives the same bytes each time", async () => {
  const first = await deckOf(TALK, templateParts());
  const again = await deckOf(TALK, unzipSync(readFileSync(first.path)));
  expect(Object.keys(again.files).sort()).toEqual(Object.keys(first.files).sort());
  expect(readFileSync((await deckOf(TALK, templateParts())).path).equals(readFileSync(first.path))).toBe(true);
});

describe("a template that cannot be used", () => {
  const THEME = "ppt/theme/theme1.xml";
  const changed = (name, change) => {
    const { [name]: part, ...rest } = templateParts();
    return zipped(change ? { ...rest, [name]: change(part) } : rest);
  };
  /** With the theme's size in the directory replaced. */
  const claiming = (size, level) => {
    const bytes = Buffer.from(zipped(templateParts(), level));
    bytes.writeUInt32LE(size, bytes.lastIndexOf(THEME) - 22);
    return bytes;
  };
  const flipped = Buffer.from(zipped(templateParts(), 0));
  flipped.write("Georgie", flipped.indexOf("Georgia"));
  const locked = Buffer.from(zipped(templateParts()));
  locked.writeUInt16LE(1, locked.lastIndexOf(THEME) - 38);

  it.each([
    ["it is empty", new Uint8Array()],
    ["it is not a PowerPoint file", Buffer.from("<html>Please sign in</html>")],
    ["it is not a PowerPoint file", zipped({ mimetype: "application/vnd.oasis.opendocument.presentation" })],
    ["it is locked by a password, or an old .ppt", Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["it is damaged or cut short", zipped(templateParts()).subarray(0, 2000)],
    [`it is damaged: ${THEME} is missing`, changed(THEME)],
    [`it is damaged: ${THEME} is not well-formed`, changed(THEME, (xml) => xml.slice(0, 500))],
    [`it is damaged: ${THEME} cannot be unpacked`, flipped],
    [`it is damaged: ${THEME} cannot be unpacked`, claiming(100)],
    ["it is damaged or cut short", claiming(2 ** 31)],
    ["it unpacks to more than the limit of 20,971,520 bytes", claiming(2 ** 31, 0)],
    ["it is locked by a password. Save a copy", locked],
    [
      "it is an Office file, but not",
      changed("[Content_Types].xml", (xml) => xml.replace("presentationml", "wordprocessingml")),
    ],
    [
      "it is in Strict",
      changed("_rels/.rels", (xml) => xml.replace("schemas.openxmlformats.org/office", "purl.oclc.org/")),
    ],
    ["it has no layout with a title and room", zipped(templateParts({ layouts: [{ type: "blank", shapes: "" }] }))],
  ])("is refused: %s", async (cause, bytes) => {
    const template = saved(bytes);
    await expect(check({ ...GAME, template, output: "a.pptx" })).rejects.toThrow(`template ${template}: ${cause}`);
  });

  it("is never written over", async () => {
    const path = join(scratch(), "dept.pptx");
    writeFileSync(path, zipped(templateParts()));
    await expect(render({ ...STILL, template: path }, { output: path })).rejects.toThrow("dept.pptx");
    expect(Object.keys(unzipSync(readFileSync(path)))).toEqual(Object.keys(templateParts()));
  });
});

it("gives a deck with no template the scene's shape and font", async () => {
  const font = join(ROOT, "node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf");
  const { xml, slides } = await deckOf({ ...STILL, size: "1024x768", font });
  expect(["cx", "cy"].map((side) => attribute(xml("ppt/presentation.xml"), "p:sldSz", side) / INCH)).toEqual([10, 7.5]);
  const fonts = all(xml("ppt/theme/theme1.xml"), "a:latin").map((one) => one.getAttribute("typeface"));
  expect(fonts).toEqual(["DejaVu Serif", "DejaVu Serif"]);
  expect(keysOf(slides[0])).toEqual(["title", "1"]);
});

needs(
  "soffice",
  "pdftoppm",
  "pdftotext",
)("looks in LibreOffice as its template says, with long text in its box", async () => {
  const markdown = Array.from(
    { length: 14 },
    (_, line) => `- Line ${line} goes on for rather longer than it should do`,
  ).join("\n");
  const scene = {
    shots: [
      { title: "Long", markdown },
      { game: "sprouts", n: 1, slides: "last" },
    ],
  };
  const { path } = await deckOf(scene, templateParts({ bg: GRADIENT, map: DARK }));
  const folder = scratch();
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  run("soffice", [profile, "--headless", "--convert-to", "pdf", "--outdir", folder, path]);
  const printed = join(folder, "a.pdf");
  expect(textsOf(printed)[0]).toContain("Line 13");
  const bottoms = run("pdftotext", ["-bbox", "-l", "1", printed, "-"]).matchAll(/yMax="([\d.]+)"/g);
  expect(Math.max(...[...bottoms].map(([, y]) => Number(y)))).toBeLessThan(72 * (BODY_BOX[1] + BODY_BOX[3]));
  // Just inside the picture's edge, and just outside it.
  const { data } = pagesOf(printed)[1];
  const outside = Buffer.from(colorAt(data, 640 * 200 + 58)).toString("hex");
  expect(colorError(colorAt(data, 640 * 200 + 70), `#${outside}`)).toBeLessThan(3);
});
