// Describes elements, and makes the page match. Text stays text, so no name can become markup.
// Elements are kept from one rendering to the next, so focus and scrolling are too.

/**
 * Beside HTML's own: `key` tells siblings apart, `style` holds custom properties, `onclick` and
 * the like are handlers, and `mount` runs once the element is on the page and may return its undoing.
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | Record<string, string | number> | ((argument: any) => unknown)>} Attributes
 * @typedef {{tag: string, attributes: Attributes, children: (VNode | string)[]}} VNode
 * @typedef {VNode | string | false | null | undefined} Child
 */

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {VNode}
 */
export const h = (tag, attributes = {}, ...children) => ({
  tag,
  attributes,
  children: /** @type {(VNode | string)[]} */ (children.flat().filter(Boolean)),
});

/** @param {VNode} node @param {Attributes} attributes @returns {VNode} */
export const withAttributes = (node, attributes) => ({
  ...node,
  attributes: { ...node.attributes, ...attributes },
});

const SVG = "http://www.w3.org/2000/svg";
/** A person can change these, so they are checked against the element and not its last description. */
const LIVE = ["checked", "value"];

/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();
/** @type {WeakMap<Node, unknown>} */
const unmounts = new WeakMap();
/** @type {(() => void)[]} */
const mounts = [];

/** @param {Element} root @param {Child[]} children */
export function patch(root, children) {
  updateElement(root, h(root.localName, {}, children));
  for (const mount of mounts.splice(0)) mount();
}

/** Siblings with no key are told apart by their tag and first class, then by their order. @param {VNode | string} node */
function identityOf(node) {
  if (typeof node === "string") return "#text";
  const { key, class: classes = "" } = node.attributes;
  return `${node.tag} ${key ?? String(classes).split(" ")[0]}`;
}

/** @param {Element} element @param {VNode} node */
function updateElement(element, node) {
  const old = drawn.get(element) ?? h(node.tag);
  if (old === node) return;
  drawn.set(element, node);
  for (const name of Object.keys({ ...old.attributes, ...node.attributes })) {
    const value = node.attributes[name];
    if (value !== old.attributes[name] || LIVE.includes(name)) setAttribute(element, name, value);
  }
  const text = textOf(node);
  if (text === undefined) updateChildren(element, node.children);
  // Unchanged text is left alone, since the browser may have translated it.
  else if (text !== textOf(old)) {
    for (const child of [...element.childNodes]) remove(child);
    if (text) element.append(text);
  }
}

/** Undefined unless the node holds nothing but text. @param {VNode} node */
const textOf = ({ children }) =>
  children.every((child) => typeof child === "string") ? children.join("") : undefined;

/** @param {Element} parent @param {(VNode | string)[]} children */
function updateChildren(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of parent.childNodes) {
    const identity = identityOf(drawn.get(child) ?? (child instanceof Text ? "" : h("#foreign")));
    spare.set(identity, [...(spare.get(identity) ?? []), child]);
  }
  const kept = children.map((node) => spare.get(identityOf(node))?.shift());
  // Removed first, so that what stays need not move: a moved element loses the focus.
  for (const child of [...spare.values()].flat()) remove(child);
  let next = parent.firstChild;
  for (const [index, node] of children.entries()) {
    const child = kept[index] ?? create(parent, node);
    if (typeof node !== "string") updateElement(/** @type {Element} */ (child), node);
    else if (child.nodeValue !== node) child.nodeValue = node;
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {Element} parent @param {VNode | string} node */
function create(parent, node) {
  if (typeof node === "string") return new Text(node);
  const element = document.createElementNS(
    node.tag === "svg" ? SVG : parent.namespaceURI,
    node.tag,
  );
  const { mount } = node.attributes;
  if (typeof mount === "function") mounts.push(() => unmounts.set(element, mount(element)));
  return element;
}

/** @param {ChildNode} child */
function remove(child) {
  for (const one of child instanceof Element ? [child, ...child.querySelectorAll("*")] : []) {
    const unmount = unmounts.get(one);
    if (typeof unmount === "function") unmount();
  }
  child.remove();
}

/**
 * False, null and undefined remove an attribute, except that an ARIA state spells out false.
 * @param {any} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function setAttribute(element, name, value) {
  if (name === "key" || name === "mount") return;
  if (name.startsWith("on") || LIVE.includes(name)) {
    if (element[name] !== value) element[name] = value;
  } else if (name === "style") {
    for (const [property, one] of Object.entries(value ?? {}))
      element.style.setProperty(property, one);
  } else if (typeof value === "boolean" && name.startsWith("aria-")) {
    element.setAttribute(name, String(value));
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : String(value));
  }
}
