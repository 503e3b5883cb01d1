// A post as one page that needs no other file.
import { escaped } from "../../../paint/svg.js";
import { directionOf } from "../../../picture/runs.js";
import { htmlDocument, inlineScript } from "../html.js";
import { type Fault, Prose } from "./prose.js";
import { POST_STYLES } from "./styles.js";

export interface PostText {
  /** Markdown, with no front matter. */
  body: string;
  /** Its front matter, with keys in lower case. */
  fields: Readonly<Record<string, unknown>>;
  /** For the window, where it has no title. */
  name: string;
  language?: string;
  isDraft: boolean;
  /** The address that shows a file of the author's from inside the page. */
  addressOf(typed: string): string;
  /** The address that leads from the page to what the author linked to. */
  linkTo(typed: string): string;
  fault: Fault;
}

/** A comment, an element that holds no HTML, or a tag. The end of a comment that spans paragraphs has been escaped. */
const MARKUP = /<!--.*?(?:--(?:>|&gt;)|$)|<(script|style|textarea)\b.*?<\/\1\s*>|<[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>/gis;
const ATTRIBUTE = /(\s[\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;
const LOADS_A_FILE =
  /^<(?:img|source|video|audio|track|script|iframe|embed|object|link(?=[^>]*stylesheet))\s(?:"[^"]*"|'[^']*'|[^"'>])*>/i;

/** A closed answer would be lost on paper. Where scripts are off, the styles do this in the newer browsers. */
const OPEN_TO_PRINT = `addEventListener("beforeprint",()=>{
const closed=document.querySelectorAll("details:not([open])");
for(const one of closed)one.open=true;
addEventListener("afterprint",()=>{for(const one of closed)one.open=false},{once:true})})`;

/** `scripts` go at its end. */
export async function postPage(post: PostText): Promise<(scripts: readonly string[]) => string> {
  const { fields, language } = post;
  const prose = new Prose(post.fault);
  const line = (field: unknown): string => prose.line(textOf(field));
  const authors = [fields.author ?? fields.authors ?? []].flat().map((one) => textOf(Object(one).name ?? one));
  const byline = [escaped(new Intl.ListFormat(language).format(authors.filter(Boolean))), dateOf(fields, language)];
  const header = [
    tagged("h1", line(fields.title)),
    tagged("p", line(fields.subtitle), ' class="subtitle"'),
    tagged("p", byline.filter(Boolean).join(" · "), ' class="byline"'),
  ];
  const description = line(fields.description);
  const body = selfContained(prose.blocks(post.body), post, prose);
  // Many posts give their title twice, or only as their first heading.
  const [opening = "", heading] = /^\s*<h1\b[^>]*>(.*?)<\/h1>/s.exec(body) ?? [];
  const isTitle = heading !== undefined && (!header[0] || prose.plain(heading) === prose.plain(header[0]));
  if (isTitle) header[0] = opening;
  const main = tagged("header", header.join("")) + body.slice(isTitle ? opening.length : 0);
  await prose.typeset(description + main);

  const head = [
    ...authors.map((author) => `<meta name="author" content="${escaped(author)}">\n`),
    post.isDraft ? '<meta name="robots" content="noindex">\n' : "",
  ];
  const article = `<main dir="${directionOf(prose.plain(main).replaceAll("$", ""))}">\n${prose.withFormulas(main)}</main>`;
  return (scripts) =>
    htmlDocument({
      title: prose.plain(header[0]) || post.name,
      description: prose.plain(description),
      language,
      head: head.join(""),
      style: POST_STYLES,
      body: [prose.glyphs, article, ...[OPEN_TO_PRINT, ...scripts].map(inlineScript)].join("\n"),
    });
}

/** The author's own HTML stays. Its files come inside, and its comments go, as they are notes to oneself. */
function selfContained(html: string, { addressOf, linkTo, fault }: PostText, prose: Prose): string {
  const inside = (attribute: string, name: string, ...[quoted, single, bare]: (string | undefined)[]): string => {
    if (!/^\s(src|srcset|poster|data|href)$/i.test(name)) return attribute;
    const value = prose.plain(quoted ?? single ?? bare ?? "");
    const addresses = /set$/i.test(name) ? value.replace(/[^\s,]\S*[^\s,](?=[\s,]|$)/g, inSet) : addressOf(value);
    return `${name}="${escaped(addresses)}"`;
  };
  const inSet = (word: string): string => (/^[\d.]+[wx]$/.test(word) ? word : addressOf(word));
  const linked = (attribute: string, name: string, ...[quoted, single, bare]: (string | undefined)[]): string => {
    if (!/^\shref$/i.test(name)) return attribute;
    const typed = prose.plain(quoted ?? single ?? bare ?? "");
    const address = linkTo(typed);
    return address === typed ? attribute : `${name}="${escaped(address)}"`;
  };
  return html.replace(MARKUP, (markup) => {
    if (/^<a\s/i.test(markup)) return markup.replace(ATTRIBUTE, linked);
    if (!markup.startsWith("<!--")) return markup.replace(LOADS_A_FILE, (tag) => tag.replace(ATTRIBUTE, inside));
    if (/--(>|&gt;)$/.test(markup)) return "";
    throw fault(markup.split("\n")[0], "this comment is never closed. End it with -->.");
  });
}

/** A day such as 2025-03-01 is spelt out in the post's language. Any other text stays as it is. */
function dateOf(fields: PostText["fields"], language = "en"): string {
  const value = fields.date ?? fields.pubdate ?? fields.publishdate;
  const typed = value instanceof Date ? value.toISOString() : textOf(value);
  const [day = ""] = /^\d{4}-\d\d-\d\d(?!\d)/.exec(typed) ?? [];
  const date = new Date(day);
  if (!date.toJSON()?.startsWith(day)) return escaped(typed);
  return `<time datetime="${day}">${date.toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" })}</time>`;
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

function tagged(tag: string, html: string, attributes = ""): string {
  return html && `<${tag}${attributes}>${html}</${tag}>\n`;
}
