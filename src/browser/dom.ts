/** An HTML element. Strings among the children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/** Leaves alone what is already so, since a screen reader may announce any change. */
export function setAttributes(node: Element, attributes: Record<string, string>): void {
  for (const name in attributes) {
    if (node.getAttribute(name) !== attributes[name]) node.setAttribute(name, attributes[name]);
  }
}

export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Unlike a `<style>` element, this is allowed under a strict content security policy. */
export function styleSheet(rules: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  return sheet;
}
