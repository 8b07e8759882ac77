// Elements are built from text nodes alone, so no name or note is ever read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...present(children));
  return made;
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/** @param {string} className @param {Child[]} children */
export function box(className, ...children) {
  return element("div", { className }, ...children);
}

/** Nothing for an empty text. @param {string} className @param {string} text */
export function paragraph(className, text) {
  return text && element("p", { className }, text);
}

/** @param {string} className @param {() => void} onclick @param {Child[]} children */
export function button(className, onclick, ...children) {
  return element("button", { className, onclick, type: "button" }, ...children);
}

/** A button that shows a sign, and says what it is to a screen reader. @param {string} sign @param {string} name @param {() => void} onclick */
export function signButton(sign, name, onclick) {
  return element("button", { className: "sign", ariaLabel: name, onclick, type: "button" }, sign);
}

/** @param {string} src @param {string} alt */
export function picture(src, alt = "") {
  return src && element("img", { src, alt, draggable: false });
}

/** It stays open or shut when it is drawn again. @param {string} id @param {string} summary @param {Child[]} children */
export function fold(id, summary, ...children) {
  const open = document.querySelector(`details[data-fold="${id}"]`)?.hasAttribute("open") ?? false;
  const made = element("details", { open }, element("summary", {}, summary), ...children);
  made.dataset["fold"] = id;
  return made;
}

/** A part of the page that is drawn again only when its data changes, so that no tap or typed text is lost under a finger. */
export class Part {
  #shown = "";

  /** @param {string} className */
  constructor(className) {
    this.node = box(className);
  }

  /** Returns whether it changed. @param {unknown} data @param {() => Child[]} draw */
  show(data, draw) {
    const wanted = JSON.stringify([document.documentElement.lang, data]);
    if (wanted === this.#shown) return false;
    this.#shown = wanted;
    this.node.replaceChildren(...present(draw()));
    return true;
  }
}
