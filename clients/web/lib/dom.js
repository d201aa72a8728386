/* Builds nodes. A string is always text, never markup, and styles go through the CSSOM, as the
 * Content-Security-Policy demands.
 *
 *   h('a.button.primary', { href: '#/', onclick: leave, style: { '--share': 0.5 } }, team.name)
 */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child Null, undefined and false are left out. */
/** @typedef {Record<string, any>} Attributes Null, undefined and false are left out; true is "". */
/** @template {string} S @typedef {S extends `${infer T}.${string}` ? T : S} TagOf */

/** @param {Child[]} children @returns {(Node | string)[]} */
function flatten(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/** Sets attributes, and removes those that are null, undefined or false.
 * @param {HTMLElement | SVGElement} node @param {Attributes} attributes */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) node.removeAttribute(name);
    else if (name.startsWith('on')) node.addEventListener(name.slice(2), value);
    else if (name === 'style') for (const key in value) node.style.setProperty(key, value[key]);
    else node.setAttribute(name, value === true ? '' : String(value));
  }
}

/** @param {string} namespace @param {string} selector @param {(Attributes | Child)[]} rest @returns {any} */
function build(namespace, selector, rest) {
  const [tag, ...classes] = selector.split('.');
  const node = /** @type {HTMLElement} */ (document.createElementNS(namespace, tag));
  if (rest[0]?.constructor === Object) set(node, /** @type {Attributes} */ (rest.shift()));
  if (classes.length) node.classList.add(...classes);
  node.append(...flatten(/** @type {Child[]} */ (rest)));
  return node;
}

/** An HTML element: "tag.class.class", then attributes if any, then children.
 * @template {string} S @param {S} selector @param {(Attributes | Child)[]} rest
 * @returns {HTMLElementTagNameMap[TagOf<S> & keyof HTMLElementTagNameMap]} */
export function h(selector, ...rest) {
  return build('http://www.w3.org/1999/xhtml', selector, rest);
}

/** The same for SVG. @param {string} selector @param {(Attributes | Child)[]} rest @returns {SVGElement} */
export function svg(selector, ...rest) {
  return build('http://www.w3.org/2000/svg', selector, rest);
}

/** Replaces a node's children. @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...flatten(children));
}

/** @type {WeakSet<Element>} */
const clickedSummaries = new WeakSet();
addEventListener('click', ({ target }) => {
  const summary = target instanceof Element && target.closest('summary');
  if (summary) clickedSummaries.add(summary);
});

/** @param {HTMLElement} old @param {HTMLElement} next */
function isFoldedByVisitor(old, next) {
  const summary = old instanceof HTMLDetailsElement && old.firstElementChild;
  return summary && clickedSummaries.has(summary) && summary.textContent === next.firstElementChild?.textContent;
}

/** Like `fill`, but touches only what differs, so that focus, scrolling, selections and what the visitor has
 * folded or unfolded survive an update. A node that stays keeps its old listeners.
 * @param {Element} node @param {Child[]} children */
export function patch(node, ...children) {
  const wanted = flatten(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const present = [...node.childNodes];
  wanted.forEach((next, i) => {
    const old = present[i];
    if (!old) node.append(next);
    else if (old.isEqualNode(next)) return;
    else if (old instanceof HTMLElement && next instanceof HTMLElement && old.tagName === next.tagName) {
      if (isFoldedByVisitor(old, next)) next.toggleAttribute('open', old.hasAttribute('open'));
      copyAttributes(old, next);
      patch(old, [...next.childNodes]);
    } else old.replaceWith(next);
  });
  for (const old of present.slice(wanted.length)) old.remove();
}

/** @param {HTMLElement} to @param {HTMLElement} from */
function copyAttributes(to, from) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (name === 'style') to.style.cssText = from.style.cssText;
    else to.setAttribute(name, value);
  }
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Adds a style sheet, once. A page awaits this before it shows itself.
 * @param {string} path From the site's root, such as "styles/game.css". */
export function useStyles(path) {
  const loaded =
    sheets.get(path) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        sheets.delete(path);
        reject(new TypeError(path));
      };
      document.head.append(h('link', { rel: 'stylesheet', href: path, onload, onerror }));
    });
  sheets.set(path, loaded);
  return loaded;
}
