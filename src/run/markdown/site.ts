// What the Jekyll or Hugo site that a post is written into says of it, in its configuration and by its folders.
import { readFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative, resolve, sep } from "node:path";
import { ancestry, isFile, isInside } from "../node/paths.js";
import { frontMatterOf, type Settings, settingsIn, tableOf } from "./front-matter.js";

const JEKYLL_FILES = ["_config.yml", "_config.yaml", "_config.toml"];
/** Later ones win. A file that is not named for the whole holds one key. */
const HUGO_FILES = ["", "config/_default/", "config/production/"].flatMap((folder) =>
  ["config", "hugo", ...(folder ? ["cascade", "languages"] : [])].flatMap((name) =>
    ["json", "yml", "yaml", "toml"].map((ending) => `${folder}${name}.${ending}`),
  ),
);
const UNPUBLISHED = { published: false };

interface Site {
  /** The folder whose pages it builds. */
  root: string;
  config: Settings;
}

interface HugoSite extends Site {
  /** The page's, where its name or folder tells it, as "fr" for post.fr.md. */
  lang?: string;
}

interface Page {
  path: string;
  fields: Settings;
}

/** A page's `own` front matter, over what its site sets for it. A page that the site skips is not `published`. */
export function fieldsInSite(page: string, source: string, own: Settings): Settings {
  const jekyll = jekyllSiteOf(page);
  const hugo = hugoSiteOf(page);
  const sections = hugo ? indexesAbove(hugo, resolve(page), resolve(source)) : [];
  const isSkipped = (jekyll && jekyllSkips(jekyll, page)) || (hugo && hugoSkips(hugo, page, sections));
  return {
    ...(jekyll && jekyllDefaults(jekyll, page)),
    ...(hugo && hugoFields(hugo, [{ path: page, fields: own }, ...sections])),
    ...own,
    ...(isSkipped && UNPUBLISHED),
  };
}

/** Hexo has the same names, and builds only its source_dir. */
export function jekyllSiteOf(page: string): Site | undefined {
  return sitesAbove(page, JEKYLL_FILES)
    .map(({ root, config }) => ({ config, root: resolve(root, String(config.source ?? config.source_dir ?? ".")) }))
    .find(({ root }) => isInside(root, page));
}

export function jekyllSkips({ root, config }: Site, path: string): boolean {
  const way = wayTo(root, path);
  const parts = way.split("/");
  const collections = Object.entries(tableOf(config.collections)).filter(([, one]) => tableOf(one).output === true);
  const built = ["_posts", ...collections.map(([name]) => `_${name}`), ...listOf(config.include)];
  const isUndated = parts.includes("_posts") && !config.source_dir && !/^\d+-\d\d?-\d\d?-/.test(basename(path));
  return (
    isUndated ||
    parts.some((part) => /^[_.#~]/.test(part) && !built.includes(part) && !built.includes(part.toLowerCase())) ||
    listOf(config.exclude).some((entry) => globOf(String(entry), ".*").test(way))
  );
}

/** The longer path wins, then a scope with a type, and then the later. */
function jekyllDefaults({ root, config }: Site, page: string): Settings {
  const ways = [root, join(root, String(config.collections_dir ?? ""))].map((folder) => wayTo(folder, page));
  const type = /(?:^|\/)_([^/]+)\//.exec(ways[0])?.[1] ?? "pages";
  const sets = listOf(config.defaults).map((set) => {
    const scope = tableOf(tableOf(set).scope);
    return { path: String(scope.path ?? ""), type: String(scope.type ?? ""), values: tableOf(tableOf(set).values) };
  });
  const applying = sets
    .filter((set) => ["", type, type.replace(/s$/, "")].includes(set.type))
    .filter(({ path }) => ways.some((way) => globOf(path, "[^/]*").test(way)))
    .sort((a, b) => a.path.length - b.path.length || a.type.length - b.type.length);
  return Object.assign({}, ...applying.map(({ values }) => values));
}

function hugoSiteOf(page: string): HugoSite | undefined {
  const candidates = sitesAbove(page, HUGO_FILES).flatMap(({ root, config }) => {
    const languages = Object.entries(tableOf(config.languages));
    const named = languages.find(([lang]) => extname(parse(page).name).toLowerCase() === `.${lang}`)?.[0];
    const folders = languages.flatMap(([lang, settings]) =>
      listOf(tableOf(settings).contentdir).map((folder) => ({ folder, lang: named ?? lang })),
    );
    return [...folders, { folder: config.contentdir ?? "content", lang: named }].map(({ folder, lang }) => ({
      root: resolve(root, String(folder)),
      config,
      lang,
    }));
  });
  return candidates.find(({ root }) => isInside(root, page));
}

/** Of the first of `pages`, which lies below the rest. The nearest `cascade` wins, and in a list the first. */
function hugoFields({ root, config, lang }: HugoSite, pages: readonly Page[]): Settings {
  const [{ path: page, fields: own }] = pages;
  const way = `/${wayTo(root, page).toLowerCase()}`;
  const facts = {
    // Releases differ in whether a page's path has its ending.
    path: [way, way.replace(/(\/_?index)?(\.[\w-]+)+$/, "")],
    kind: [basename(page).startsWith("_index.") ? "section" : "page"],
    lang: [lang ?? String(config.defaultcontentlanguage ?? "en")],
    environment: ["production"],
  };
  const cascades = [...pages.map(({ fields }) => fields), config]
    .flatMap(({ cascade }) => listOf(cascade))
    .map(tableOf);
  const applying = cascades.filter((cascade) => {
    const target = tableOf(cascade._target ?? cascade.target);
    return Object.entries(facts).every(([key, values]) =>
      values.some((value) => globOf(String(target[key] ?? "**").toLowerCase(), "[^/]*", "$").test(value)),
    );
  });
  return Object.assign({ lang }, ...applying.reverse(), own);
}

function hugoSkips(site: HugoSite, page: string, sections: readonly Page[]): boolean {
  const { config, lang } = site;
  const above = sections.map((_, index) => hugoFields(site, sections.slice(index)));
  return (
    listOf(config.ignorefiles).some((pattern) => goPattern(String(pattern)).test(resolve(page))) ||
    listOf(config.disablelanguages).includes(lang) ||
    tableOf(tableOf(config.languages)[lang ?? ""]).disabled === true ||
    above.some(({ draft, headless }) => draft === true || headless === true)
  );
}

/**
 * The front matter of the bundle and the sections that hold a page, from the nearest. One that lies among the sources
 * is read there, as it may not have been written yet.
 */
function indexesAbove(site: Site, page: string, source: string | undefined): Page[] {
  if (!isInside(site.root, page)) return [];
  const sources = source && basename(source) === basename(page) ? dirname(source) : undefined;
  const names = ["_index.md", "index.md"].filter((name) => name !== basename(page));
  const here = names.flatMap((name) => {
    const path = join(dirname(page), name);
    const file = [sources ? join(sources, name) : path, path].find(isFile);
    return file ? { path, fields: frontMatterOf(readFileSync(file, "utf8")).fields } : [];
  });
  return [...here, ...indexesAbove(site, dirname(page), sources)];
}

/** From the nearest. */
function sitesAbove(path: string, names: readonly string[]): Site[] {
  const read = (file: string): Settings => {
    const { name, ext } = parse(file);
    const settings = settingsIn(readFileSync(file, "utf8"), ext === ".toml");
    return /config|hugo/.test(name) || name in settings ? settings : { [name]: settings };
  };
  return ancestry(dirname(path)).flatMap((root) => {
    const files = names.map((name) => join(root, name)).filter(isFile);
    return files.length > 0 ? { root, config: Object.assign({}, ...files.map(read)) } : [];
  });
}

/** Matches the start of a path, unless `end` says more. `star` is what one * matches. */
function globOf(glob: string, star: string, end = ""): RegExp {
  const patternOf = (text: string): string =>
    text.replace(/\{[^{}]*\}|\*+|[^\w/-]/g, (part) => {
      if (part.startsWith("*")) return part === "*" ? star : ".*";
      if (part.length > 1) return `(${part.slice(1, -1).split(",").map(patternOf).join("|")})`;
      return part === "?" ? "." : `\\${part}`;
    });
  return new RegExp(`^/?${patternOf(glob.replace(/^\.?\//, ""))}${end}`);
}

/** One that cannot be read here may match anything. */
function goPattern(pattern: string): RegExp {
  try {
    return new RegExp(pattern);
  } catch {
    return /^/;
  }
}

function wayTo(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

function listOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}
