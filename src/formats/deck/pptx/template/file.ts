// Reads the user's template: its masters and all that they use, and nothing of its slides.

import { InputError } from "../../../../base/errors.js";
import { kindOf, linked, PackageReader, type Part, rootOf } from "../package.js";
import { child, childrenOf, linkIn } from "../xml.js";

const FROM_PRESENTATION = /^(slideMaster|theme|font|tableStyles)$/;
/** A master or a layout can lead to these too, as by a button that jumps to a slide. */
const LEFT_OUT = /^(slide|notesSlide|customXml|tags|control|vbaProject)$|comment|author/i;

export interface TemplateFile {
  presentation: Part;
  /** The master of each of its first slides. A file with several often has one for its opening, and one for the rest. */
  used: (Part | undefined)[];
}

export function readTemplateFile(bytes: Uint8Array): TemplateFile {
  checkSignature(bytes);
  const reader = new PackageReader(bytes);
  const main = reader.linksOf("").find((link) => kindOf(link) === "officeDocument");
  if (!main) throw new InputError("it is damaged: it names no presentation.");
  if (main.type.includes("purl.oclc.org"))
    throw new InputError("it is in Strict Open XML. Save it as an ordinary .pptx or .potx.");
  const isPresentation = ({ type }: Part): boolean => /(presentationml|powerpoint).*\.main\+xml$/.test(type);
  const wanted = (kind: string, from: Part): boolean =>
    /\.main\+xml$/.test(from.type) ? FROM_PRESENTATION.test(kind) : !LEFT_OUT.test(kind);
  const presentation = reader.part(main.target, wanted);
  if (!isPresentation(presentation)) throw new InputError("it is an Office file, but not one of PowerPoint's.");

  const links = reader.linksOf(main.target);
  const used = childrenOf(child(rootOf(presentation), "sldIdLst"))
    .slice(0, 2)
    .map((entry) => {
      const slide = links.find(({ id }) => id === linkIn(entry));
      const layout = slide && reader.linksOf(slide.target).find((link) => kindOf(link) === "slideLayout");
      return layout && linked(reader.part(layout.target, wanted), "slideMaster");
    });
  return { presentation, used };
}

function checkSignature(bytes: Uint8Array): void {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  // Office keeps an encrypted file in the container of its old binary ones.
  if (signature === "\xd0\xcf\x11\xe0")
    throw new InputError("it is locked by a password, or an old .ppt or .pot. Save it as .pptx, with no password.");
  if (bytes.length === 0) throw new InputError("it is empty.");
  if (!signature.startsWith("PK")) throw new InputError("it is not a PowerPoint file (.pptx or .potx).");
}
