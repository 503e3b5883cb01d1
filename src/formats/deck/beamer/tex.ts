// Users' text as LaTeX. Only what is listed here gets through, so nothing that they type can act as markup.

/** In one frame, as Beamer reads the whole of it again for each. */
export const MOST_OVERLAYS = 100;

/** LaTeX's default encoding lacks these, and a frame may be in a talk that uses it. */
const IN_T1 = {
  '"': "textquotedbl",
  "«": "guillemotleft",
  "»": "guillemotright",
  "‹": "guilsinglleft",
  "›": "guilsinglright",
  "„": "quotedblbase",
  "‚": "quotesinglbase",
  Ð: "DH",
  ð: "dh",
  Đ: "DJ",
  đ: "dj",
  Þ: "TH",
  þ: "th",
  Ŋ: "NG",
  ŋ: "ng",
};

/** By combining mark. */
const ACCENTS: Record<string, string> = {
  "\u0300": "\\`",
  "\u0301": "\\'",
  "\u0302": "\\^",
  "\u0303": "\\~",
  "\u0304": "\\=",
  "\u0306": "\\u",
  "\u0307": "\\.",
  "\u0308": '\\"',
  "\u030a": "\\r",
  "\u030b": "\\H",
  "\u030c": "\\v",
  "\u0323": "\\d",
  "\u0326": "\\textcommabelow",
  "\u0327": "\\c",
  "\u0328": "\\UseTextAccent{T1}{\\k}",
};

const SYMBOLS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "'": "\\textquotesingle{}",
  "`": "\\textasciigrave{}",
  // French sets a narrow space inside its quotes.
  "\u202f": "\\,",
  "\u2009": "\\,",
  "\u2011": "\\mbox{-}",
  "\u2010": "-",
  "\u00ad": "\\-",
  "−": "\\ensuremath{-}",
  "≤": "\\ensuremath{\\le}",
  "≥": "\\ensuremath{\\ge}",
  "≠": "\\ensuremath{\\ne}",
  "\n": " ",
  ...Object.fromEntries(Object.entries(IN_T1).map(([one, name]) => [one, `\\UseTextSymbol{T1}{\\${name}}`])),
  ...Object.fromEntries([..."#$%&_{}"].map((character) => [character, `\\${character}`])),
};

/** What pdflatex sets as it is, in any font encoding. */
const PLAIN = /[ -~\u00a0¡-ª¬®-º¼-¿×÷À-ÏÑ-Ýß-ïñ-ýÿĀ-ăĆ-ďĒ-ėĚ-ģĪīİıŁ-ňŌ-ťŪ-űŸ-ž–—‘’“”…†‡•‰€№™←↑→↓]/;

const MATHS_SYMBOLS = new Set(
  `alpha beta gamma delta epsilon varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi
  varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega le leq ge geq ne neq ll gg approx sim simeq
  equiv cong times cdot div pm mp ast star circ oplus otimes cup cap setminus subset subseteq supset in notin mid to
  gets mapsto rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow implies iff infty emptyset ell
  forall exists neg land lor sum prod int lim log ln exp min max deg gcd sin cos Pr bmod dots ldots cdots lfloor
  rfloor lceil rceil langle rangle quad qquad uparrow downarrow longrightarrow Longrightarrow wedge vee nmid bigcup bigcap partial
  perp square triangle checkmark prime bullet vdots leqslant geqslant colon | : , ; ! { } % #`.split(/\s+/),
);
/** A command with its arguments, once those are known to be sound and have become `{}`. */
const MATHS_CALL =
  /\\(?:(?:[dt]?frac|[dt]?binom)(?: *(?:\{\}|\d)){2}|(?:sqrt|pmod|bar|hat|vec|tilde|overline|underline|boxed|math(?:bb|bf|cal|it|rm|sf))(?: *\{\}| +[a-zA-Z\d]))/g;

const DELIMITER = String.raw` *(?:[()[\]|.]|\\[{}|]|\\[lr](?:floor|ceil|angle)(?![a-zA-Z]))`;
/** An innermost \left and its \right. */
const FENCED = new RegExp(String.raw`\\left${DELIMITER}((?:(?!\\(?:left|right)(?![a-zA-Z])).)*)\\right${DELIMITER}`);

/** Undefined if pdflatex could not set it. */
export function texText(text: string): string | undefined {
  const parts = [...text.normalize("NFC")].map((one) => SYMBOLS[one] ?? (PLAIN.test(one) ? one : accented(one)));
  // Fonts join some pairs, such as -- into a dash.
  return parts.some((part) => part === undefined)
    ? undefined
    : parts.join("").replace(/([-,–!?‘’])(?=[-,‘’])/g, "$1{}");
}

/** A Latin letter with one accent. */
function accented(character: string): string | undefined {
  const [letter, mark, ...more] = character.normalize("NFD");
  if (!/[a-zA-Z]/.test(letter) || !ACCENTS[mark] || more.length > 0) return undefined;
  const losesDot = /[ij]/.test(letter) && mark < "\u0323";
  return `${ACCENTS[mark]}{${losesDot ? "\\" : ""}${letter}}`;
}

/** Whether a formula keeps to a small part of TeX that does nothing but set maths, and that pdflatex accepts. */
export function isPlainMaths(formula: string): boolean {
  const token = /\\text\{[a-zA-Z\d ,.-]*\}|\\[a-zA-Z]+|\\?./gs;
  const groups = [""];
  for (const [piece] of formula.matchAll(token)) {
    if (piece === "{") groups.push("");
    else if (piece !== "}") groups[groups.length - 1] += piece.startsWith("\\text{") ? "\\mathrm{}" : piece;
    else if (groups.length === 1 || !isPlainGroup(groups.pop() ?? "")) return false;
    else groups[groups.length - 1] += "{}";
  }
  return groups.length === 1 && formula.trim() !== "" && isPlainGroup(groups[0]);
}

/** One level of a formula, with `{}` for each group within it. */
function isPlainGroup(group: string): boolean {
  const fence = FENCED.exec(group);
  if (fence) return isPlainGroup(fence[1]) && isPlainGroup(group.replace(FENCED, "()"));
  // "@" stands for a known command, and then "↑" and "↓" for a script with its argument.
  const outline = group
    .replace(MATHS_CALL, "@")
    .replace(/\\([a-zA-Z]+|.)/g, (command, name) => (MATHS_SYMBOLS.has(name) ? "@" : command))
    .replace(/([_^]) *(?:\{\}|[a-zA-Z\d*+-])|'+/g, (_, script) => (script === "_" ? "↓" : "↑"));
  const doubleScript = /↑[ ↓]*↑|↓[ ↑]*↓/;
  return !/[@↑↓]/.test(group) && !doubleScript.test(outline) && /^[a-zA-Z\d@↑↓ +\-*/=<>()[\]{}|,.;:!?]*$/.test(outline);
}

/** A name for a table of contents, with what pdflatex cannot set left out, and in full for the PDF's bookmarks. */
export function named(title: string, tex = texText(title)): string {
  const settable = tex ?? [...title].map((one) => texText(one) ?? "?").join("");
  const bookmark = pdfString(title);
  return settable === bookmark ? settable : `\\texorpdfstring{${settable}}{${bookmark}}`;
}

/** For a PDF's bookmarks and properties, which hold any character. */
function pdfString(text: string): string {
  const code = (one: string): string => `\\unichar{${one.codePointAt(0)}}`;
  return text.replace(/\s+/g, " ").replace(/[^a-zA-Z\d .:()]/gu, code);
}

export function comment(text: string): string {
  return `% ${text.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 500)}`;
}
