import { box, signButton } from "./dom.js";

const svgSpace = "http://www.w3.org/2000/svg";
// All three are in pixels. Below `leastToDrag` a finger cannot pick one hex, so it pans.
const tapSlack = 8;
const leastToDrag = 22;
const largestHex = 130;

/** @typedef {{ x: number, y: number }} Point */

/** @param {SVGElement} node @param {Record<string, string | number>} attributes */
function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** @param {Placed} placed */
function placement({ picture, box: [x, y, width, height] }) {
  return { href: picture, x, y, width, height };
}

/** Keeps the images that stay, so that they do not flicker. @param {SVGElement} layer @param {(Placed & { hex?: string })[]} wanted */
function lay(layer, wanted) {
  const former = new Map(Array.from(layer.children, (image) => [image.getAttribute("href"), image]));
  const images = wanted.map((placed) => {
    const image = /** @type {SVGElement} */ (
      former.get(placed.picture) ?? document.createElementNS(svgSpace, "image")
    );
    set(image, { ...placement(placed), "data-hex": placed.hex ?? "" });
    return image;
  });
  for (const image of former.values()) if (!images.includes(/** @type {SVGElement} */ (image))) image.remove();
  images.forEach(
    (image, index) =>
      layer.children[index] === image || layer.insertBefore(image, layer.children[index] ?? null),
  );
}

/** The laptop's pictures of a board, to pan and zoom. Taps and drags go back to it as places. */
export class Board {
  #svg = document.createElementNS(svgSpace, "svg");
  #ground = document.createElementNS(svgSpace, "g");
  #underlay = document.createElementNS(svgSpace, "image");
  #pieces = document.createElementNS(svgSpace, "g");
  #overlay = document.createElementNS(svgSpace, "image");
  #dragged = document.createElementNS(svgSpace, "image");
  #tools = box("tools");
  /** @type {BoardView | undefined} */
  #view;
  /** Null while the whole battle is fitted. The scale is in pixels to a unit. @type {(Point & { scale: number }) | null} */
  #camera = null;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {{ start: Point, sprite: Sprite | undefined, hasMoved: boolean } | undefined} */
  #stroke;
  #send;
  node = box("board", this.#svg, this.#tools);

  /** @param {(action: Action) => void} [send] With none, it is only looked at. */
  constructor(send) {
    this.#send = send;
    this.#svg.append(this.#ground, this.#underlay, this.#pieces, this.#overlay, this.#dragged);
    this.#svg.onpointerdown = (event) => this.#press(event);
    this.#svg.onpointermove = (event) => this.#move(event);
    this.#svg.onpointerup = this.#svg.onpointercancel = (event) => this.#release(event);
    this.#svg.onwheel = (event) => {
      event.preventDefault();
      this.#zoom(event.deltaY < 0 ? 1.25 : 0.8, this.#placeOf(event));
    };
    new ResizeObserver(() => this.#frame()).observe(this.node);
  }

  /** @param {BoardView} view @param {Words} words */
  show(view, words) {
    const hasNewFocus = String(view.focus) !== String(this.#view?.focus);
    this.#view = view;
    if (this.#svg.getAttribute("aria-label") !== words.board) {
      set(this.#svg, { role: "img", "aria-label": words.board });
      this.#tools.replaceChildren(
        signButton("+", words.zoomIn, () => this.#zoom(1.6, this.#now())),
        signButton("−", words.zoomOut, () => this.#zoom(1 / 1.6, this.#now())),
        signButton("◻", words.fit, () => this.#look(null)),
      );
    }
    lay(this.#pieces, view.sprites);
    this.node.classList.toggle("tall", view.bounds[3] > 0.75 * view.bounds[2]);
    if (view.underlay) set(this.#underlay, placement({ picture: view.underlay, box: view.bounds }));
    if (view.overlay) set(this.#overlay, placement({ picture: view.overlay, box: view.bounds }));
    if (hasNewFocus && view.focus && !this.#showsWell(view.focus))
      this.#camera = this.#fitted(view.focus, 0.45);
    this.#frame();
  }

  /** @param {Box} area @param {number} mostScale */
  #fitted([x, y, width, height], mostScale = Infinity) {
    return {
      x: x + width / 2,
      y: y + height / 2,
      scale: Math.min(mostScale, this.node.clientWidth / width, this.node.clientHeight / height),
    };
  }

  #now() {
    return this.#camera ?? this.#fitted(this.#view?.field ?? [0, 0, 1, 1]);
  }

  /** @returns {Box} */
  #shown() {
    const { x, y, scale } = this.#now();
    const [width, height] = [this.node.clientWidth / scale, this.node.clientHeight / scale];
    return [x - width / 2, y - height / 2, width, height];
  }

  #hexPixels() {
    return this.#now().scale * (this.#view?.hexWidth ?? 0);
  }

  /** @param {Box} area */
  #showsWell([x, y, width, height]) {
    const [left, top, across, down] = this.#shown();
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    return (
      this.#hexPixels() >= leastToDrag &&
      middleX > left &&
      middleX < left + across &&
      middleY > top &&
      middleY < top + down
    );
  }

  #frame() {
    if (!this.#view || !this.node.clientWidth || !this.node.clientHeight) return;
    const [left, top, across, down] = this.#shown();
    set(this.#svg, { viewBox: `${left} ${top} ${across} ${down}` });
    lay(
      this.#ground,
      this.#view.tiles.filter(
        ({ box: [x, y, width, height] }) =>
          x < left + across && x + width > left && y < top + down && y + height > top,
      ),
    );
  }

  /** @param {(Point & { scale: number }) | null} camera */
  #look(camera) {
    if (!this.#view) return;
    const [x, y, width, height] = this.#view.bounds;
    this.#camera = camera && {
      x: Math.min(Math.max(camera.x, x), x + width),
      y: Math.min(Math.max(camera.y, y), y + height),
      scale: camera.scale,
    };
    this.#frame();
  }

  /** @param {number} factor @param {Point} about */
  #zoom(factor, about) {
    if (!this.#view) return;
    const now = this.#now();
    const scale = Math.min(
      Math.max(now.scale * factor, this.#fitted(this.#view.bounds).scale),
      largestHex / this.#view.hexWidth,
    );
    const kept = now.scale / scale;
    this.#look({
      x: about.x + (now.x - about.x) * kept,
      y: about.y + (now.y - about.y) * kept,
      scale,
    });
  }

  /** From the screen to the board. @param {Point} point */
  #placeOf({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#svg.getScreenCTM()?.inverse());
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const start = { x: event.x, y: event.y };
    const at = this.#placeOf(start);
    const reach = this.#hexPixels() < leastToDrag ? 0 : (this.#view?.hexWidth ?? 0) / 2;
    const sprite = this.#view?.sprites.find(
      ({ drags, box: [x, y, width, height] }) =>
        drags && Math.hypot(x + width / 2 - at.x, y + height / 2 - at.y) < reach,
    );
    this.#svg.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, start);
    this.#stroke = this.#fingers.size === 1 ? { start, sprite, hasMoved: false } : undefined;
    this.#dragged.removeAttribute("href");
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const last = this.#fingers.get(event.pointerId);
    const stroke = this.#stroke;
    if (
      !last ||
      (stroke &&
        !(stroke.hasMoved ||= Math.hypot(event.x - stroke.start.x, event.y - stroke.start.y) > tapSlack))
    )
      return;
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    const now = this.#now();
    this.#fingers.set(event.pointerId, { x: event.x, y: event.y });
    if (other) {
      this.#zoom(
        Math.hypot(event.x - other.x, event.y - other.y) /
          Math.max(1, Math.hypot(last.x - other.x, last.y - other.y)),
        this.#placeOf(other),
      );
    } else if (stroke?.sprite) {
      const { x, y } = this.#placeOf(event);
      const [, , width, height] = stroke.sprite.box;
      set(this.#dragged, {
        ...placement({
          picture: stroke.sprite.picture,
          box: [x - width / 2, y - height / 2, width, height],
        }),
        opacity: 0.7,
      });
    } else {
      this.#look({
        ...now,
        x: now.x - (event.x - last.x) / now.scale,
        y: now.y - (event.y - last.y) / now.scale,
      });
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const stroke = this.#stroke;
    this.#fingers.delete(event.pointerId);
    this.#stroke = undefined;
    this.#dragged.removeAttribute("href");
    if (!stroke || event.type === "pointercancel") return;
    const [at, to] = [this.#placeOf(stroke.start), this.#placeOf(event)];
    // On a map that is seen from afar, a first tap comes closer.
    if (!stroke.hasMoved && this.#hexPixels() < 0.7 * leastToDrag)
      this.#zoom((1.8 * leastToDrag) / this.#hexPixels(), at);
    else if (!stroke.hasMoved) this.#send?.({ do: "tap", at: [at.x, at.y] });
    else if (stroke.sprite) this.#send?.({ do: "drag", at: [at.x, at.y], to: [to.x, to.y] });
  }
}
