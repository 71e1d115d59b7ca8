/** Builds elements, and brings those on the page in line with new ones. Strings are always text. */

export type Child = Node | string | false | null | undefined | Child[];

interface Handlers {
  onclick?: (event: MouseEvent) => void;
  onchange?: (event: Event) => void;
  oninput?: (event: Event) => void;
  onkeydown?: (event: KeyboardEvent) => void;
}

export type Attributes = Handlers & Record<string, unknown>;

const HANDLERS = ["onclick", "onchange", "oninput", "onkeydown"] as const;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

function nodes(child: Child): Node[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (!child) return [];
  return [typeof child === "string" ? new Text(child) : child];
}

/** An attribute that is `false`, `null` or `undefined` is left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Makes `parent` hold `content`. Elements that are already there are kept, and with them focus,
 * scrolling and half-typed text. They are matched by tag and `data-key`, in order.
 */
export function patch(parent: Element, content: Child): void {
  let cursor = parent.firstChild;
  for (const fresh of nodes(content)) {
    let kept = cursor;
    while (kept && identity(kept) !== identity(fresh)) kept = kept.nextSibling;
    if (!kept) {
      parent.insertBefore(fresh, cursor);
      continue;
    }
    while (cursor && cursor !== kept) cursor = drop(cursor);
    cursor = kept.nextSibling;
    update(kept, fresh);
  }
  while (cursor) cursor = drop(cursor);
}

function identity(node: Node): string {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key")}` : "text";
}

function drop(node: ChildNode): ChildNode | null {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function update(kept: Node, fresh: Node): void {
  if (!(kept instanceof Element && fresh instanceof Element)) {
    if (kept.nodeValue !== fresh.nodeValue) kept.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of kept.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (kept.getAttribute(name) === value) continue;
    kept.setAttribute(name, value);
    if (name === "value" && kept instanceof HTMLInputElement) kept.value = value;
  }
  for (const name of HANDLERS) Object.assign(kept, { [name]: (fresh as HTMLElement)[name] });
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  patch(kept, Array.from(fresh.childNodes));
  if (kept instanceof HTMLSelectElement && kept.value !== chosen) kept.value = chosen;
  if (kept instanceof HTMLInputElement) kept.checked = fresh.hasAttribute("checked");
}

/** Never scrolls: in a frame, that would move the host's page. */
export function focus(selector: string, within: ParentNode = document): void {
  within.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}
