/** The last ending of a path's file, in lower case and with its dot. */
export function endingOf(path: string): string {
  return /(?<=[^/\\])\.[^./\\]*$/.exec(path)?.[0].toLowerCase() ?? "";
}

/** A path without its folders. */
export function baseNameOf(path: string): string {
  return path.replace(/^.*[/\\]/, "");
}

/** A path without its folders or its last ending. */
export function stemOf(path: string): string {
  return baseNameOf(path).replace(/(?<=.)\.[^.]*$/, "");
}

/** A name as one part of an address. It has only letters, digits and `%-._~`. */
export function inAddress(name: string): string {
  return encodeURIComponent(name).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
