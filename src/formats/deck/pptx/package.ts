// A PowerPoint file as parts that link to each other (ECMA-376, part 2). Only what the root leads to is written.

import { parseXml } from "@rgrove/parse-xml";
import { InputError } from "../../../base/errors.js";
import { grouped } from "../../../base/wording.js";
import { ZipReader, zipOf } from "../../../base/zip.js";
import { escaped } from "../../../paint/svg.js";
import { attribute, childrenOf, type Element, RELATIONSHIPS, xmlOf } from "./xml.js";

export const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
/** Of a template, counting only what the deck takes. XML grows tenfold as it is parsed. */
const MOST_UNPACKED = { media: 200 * 2 ** 20, XML: 20 * 2 ** 20 };
/** A fixed date keeps the bytes the same from run to run. */
const DATE = new Date(1980, 0, 1);

export interface Part {
  /** With no opening slash. It gives way if another part has it. */
  name: string;
  type: string;
  content: string | Uint8Array;
  links: Link[];
}

export interface Link {
  id: string;
  type: string;
  /** A text is an address outside the file. */
  target: Part | string;
}

/** `kind` ends the name of its content type, such as "slideLayout". */
export function xmlPart(name: string, kind: string, xml: string, links: Link[] = []): Part {
  const family = kind === "theme" ? "officedocument" : "officedocument.presentationml";
  return { name, type: `application/vnd.openxmlformats-${family}.${kind}+xml`, content: DECLARATION + xml, links };
}

export function rewrite(part: Part, root: Element): void {
  part.content = DECLARATION + xmlOf(root);
}

/** Adds a link, and gives its id. */
export function addLink(links: Link[], kind: string, target: Part): string {
  let number = links.length + 1;
  while (links.some(({ id }) => id === `rId${number}`)) number++;
  links.push({ id: `rId${number}`, type: `${RELATIONSHIPS}/${kind}`, target });
  return `rId${number}`;
}

export function kindOf({ type }: Pick<Link, "type">): string {
  return type.slice(type.lastIndexOf("/") + 1);
}

/** The part that a link of this id or of this kind leads to. */
export function linked({ links }: Part, idOrKind: string | undefined): Part | undefined {
  const target = links.find((link) => link.id === idOrKind || kindOf(link) === idOrKind)?.target;
  return typeof target === "object" ? target : undefined;
}

export function rootOf({ name, content }: Pick<Part, "name" | "content">): Element {
  if (content.length > MOST_UNPACKED.XML) throw new InputError(`it is damaged: ${name} is too large for XML.`);
  try {
    const text = typeof content === "string" ? content : new TextDecoder().decode(content);
    return parseXml(text).root as Element;
  } catch {
    throw new InputError(`it is damaged: ${name} is not well-formed XML.`);
  }
}

/** Unpacks a part only when it is asked for. */
export class PackageReader {
  private readonly zip: ZipReader;
  /** Names are the same in either case, and with or without escapes. */
  private readonly files = new Map<string, { name: string; size: number }>();
  private readonly types = new Map<string, string>();
  private readonly parts = new Map<string, Part>();
  private readonly used = { media: 0, XML: 0 };

  constructor(bytes: Uint8Array) {
    this.zip = new ZipReader(bytes);
    for (const [name, size] of this.zip.sizes) this.files.set(keyOf(name), { name, size });
    if (!this.files.has("[content_types].xml"))
      throw new InputError("it is not a PowerPoint file. Save or export it as .pptx or .potx.");
    for (const entry of childrenOf(rootOf(this.unpack("[Content_Types].xml")))) {
      const name = attribute("PartName", entry) ?? `.${attribute("Extension", entry)}`;
      this.types.set(keyOf(name), attribute("ContentType", entry) ?? "");
    }
  }

  /** Of a part, or with "" of the file itself. Each target is a part's name, unless the link is external. */
  linksOf(name: string): (Link & { target: string; isExternal: boolean })[] {
    if (!this.files.has(keyOf(linksName(name)))) return [];
    return childrenOf(rootOf(this.unpack(linksName(name)))).map((link) => {
      const { Id: id = "", Type: type = "", Target: target = "", TargetMode } = link.attributes;
      const isExternal = TargetMode === "External";
      return { id, type, isExternal, target: isExternal ? target : resolved(target, name) };
    });
  }

  /** With all that it leads to by the links that are `wanted`. */
  part(name: string, wanted: (kind: string, from: Part) => boolean): Part {
    const key = keyOf(name);
    const known = this.parts.get(key);
    if (known) return known;
    const type = this.types.get(key) ?? this.types.get(key.slice(key.lastIndexOf("."))) ?? "application/octet-stream";
    const part: Part = { ...this.unpack(name), type, links: [] };
    this.parts.set(key, part);
    for (const { isExternal, ...link } of this.linksOf(name).filter((link) => wanted(kindOf(link), part)))
      part.links.push({ ...link, target: isExternal ? link.target : this.part(link.target, wanted) });
    return part;
  }

  private unpack(name: string): Pick<Part, "name" | "content"> {
    const file = this.files.get(keyOf(name));
    if (!file) throw new InputError(`it is damaged: ${name} is missing.`);
    const sort = /\.(xml|rels)$/i.test(name) ? "XML" : "media";
    this.used[sort] += file.size;
    if (this.used[sort] > MOST_UNPACKED[sort]) {
      const limit = `${grouped(MOST_UNPACKED[sort])} bytes of ${sort}`;
      throw new InputError(`it unpacks to more than the limit of ${limit}, with ${name}.`);
    }
    const content = this.zip.unpack([file.name])?.[file.name];
    if (!content) throw new InputError(`it is damaged: ${name} cannot be unpacked.`);
    return { name: file.name, content };
  }
}

function keyOf(name: string): string {
  const escapes = name.replace(/[^!-~]+/gu, encodeURIComponent);
  return escapes.replace(/^\//, "").toLowerCase();
}

function resolved(target: string, from: string): string {
  const folders = target.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const step of target.split("/")) {
    if (step === "..") folders.pop();
    else if (step !== "" && step !== ".") folders.push(step);
  }
  return folders.join("/");
}

function relative(name: string, from: string): string {
  const folders = from.split("/").slice(0, -1);
  const steps = name.split("/");
  while (folders.length > 0 && folders[0] === steps[0]) {
    folders.shift();
    steps.shift();
  }
  return "../".repeat(folders.length) + steps.join("/");
}

function linksName(name: string): string {
  return name.replace(/[^/]*$/, "_rels/$&.rels");
}

export function packageOf(rootLinks: readonly Link[]): Uint8Array {
  const names = namesOf(rootLinks);
  const linksXml = (links: readonly Link[], from: string): string => {
    const entries = links.map(({ id, type, target }) => {
      const isExternal = typeof target === "string";
      const address = escaped(isExternal ? target : relative(names.get(target) ?? "", from));
      const mode = isExternal ? ' TargetMode="External"' : "";
      return `<Relationship Id="${escaped(id)}" Type="${escaped(type)}" Target="${address}"${mode}/>`;
    });
    return `${DECLARATION}<Relationships xmlns="${PACKAGE}/relationships">${entries.join("")}</Relationships>`;
  };
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    '<Default Extension="png" ContentType="image/png"/>',
    '<Default Extension="gif" ContentType="image/gif"/>',
    ...[...names].map(([{ type }, name]) => `<Override PartName="/${escaped(name)}" ContentType="${escaped(type)}"/>`),
  ];
  const typesXml = `${DECLARATION}<Types xmlns="${PACKAGE}/content-types">${types.join("")}</Types>`;
  const files = new Map<string, Part["content"]>();
  files.set("[Content_Types].xml", typesXml);
  files.set(linksName(""), linksXml(rootLinks, ""));
  for (const [part, name] of names) {
    files.set(name, part.content);
    if (part.links.length > 0) files.set(linksName(name), linksXml(part.links, name));
  }
  return zipOf(files, DATE);
}

/** Each part that can be reached, with a name of its own. */
function namesOf(rootLinks: readonly Link[]): Map<Part, string> {
  const names = new Map<Part, string>();
  const taken = new Set<string>();
  const links = [...rootLinks];
  for (const { target } of links) {
    if (typeof target === "string" || names.has(target)) continue;
    // Programs disagree on how other characters are escaped.
    const plain = target.name.replace(/[^\w./-]/g, "_");
    let name = plain;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = plain.replace(/\d*(\.\w+)?$/, `${number}$1`);
    names.set(target, name);
    taken.add(name.toLowerCase());
    links.push(...target.links);
  }
  return names;
}
