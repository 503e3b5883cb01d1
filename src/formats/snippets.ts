// Joins the formats' snippets, and spells their HTML as the post's own language needs it.

import { FORMATS, type FormatName, formatNamed } from "./formats.js";
import { companion, type Embeddable, type EmbedKind, embedLink, embedTable, type Linked } from "./markup.js";

const JSX_NAMES: Record<string, string> = {
  allowfullscreen: "allowFullScreen",
  autoplay: "autoPlay",
  playsinline: "playsInline",
  srcset: "srcSet",
};

/** A snippet for each output. A script comes once, with the first output that needs it. */
export function snippetsFor(kind: EmbedKind, outputs: readonly Embeddable[], link: Linked["link"]): string[] {
  const nameOf = (path: string): string => path.replace(/.*[\\/]/, "");
  // Copies of a script in other folders are the same script.
  const loaded = new Set<string>();
  return outputs.map((output) => {
    const needed = companion(output, ".js").filter((path) => !loaded.has(nameOf(path)));
    for (const path of needed) loaded.add(nameOf(path));
    const scripts = needed.map((path) => `<script src="${link(path)}" defer></script>`);
    const own = FORMATS[output.format as FormatName];
    const named = formatNamed(output.path);
    const embed = own?.embed ?? (named && !own?.endings.length ? FORMATS[named].embed : undefined) ?? embedLink;
    const snippet = output.table ? embedTable(output.table, kind) : embed({ ...output, link }, kind);
    return [...scripts, snippet.startsWith("<") ? htmlFor(kind, snippet) : snippet].join("\n\n");
  });
}

/** `html` is our own, so its attributes are quoted and its text is escaped. */
function htmlFor(kind: EmbedKind, html: string): string {
  const entity = (mark: string): string => `&#${mark.charCodeAt(0)};`;
  // Liquid, Hugo and MDX all take braces for code.
  const plain = html.replace(/[{}]/g, entity);
  if (kind === "html") return plain;
  // Pandoc and MDX read Markdown between tags too.
  const inPost = plain.replace(/>[^<]+/g, (text) => text.replace(/[\\`*_[\]|~$]/g, entity));
  return kind === "mdx" ? inPost.replace(/<([\w-]+)([^>]*)>/g, jsxTag) : inPost;
}

function jsxTag(_: string, name: string, attributes: string): string {
  const inJsx = attributes.replace(/([\w-]+)(="([^"]*)")?/g, (_, key: string, assigned = "", value: string) => {
    if (key === "style") return `style={${JSON.stringify(styleObject(value))}}`;
    // A custom element gets its attributes as they are spelt.
    return name.includes("-") ? `${key}${assigned || '=""'}` : `${JSX_NAMES[key] ?? key}${assigned}`;
  });
  return `<${name}${inJsx}${["img", "source"].includes(name) ? " /" : ""}>`;
}

function styleObject(css: string): Record<string, string> {
  const rules = css.split(";").map((rule) => rule.split(":"));
  return Object.fromEntries(rules.map(([name, value]) => [name.replace(/-(.)/g, (_, x) => x.toUpperCase()), value]));
}
