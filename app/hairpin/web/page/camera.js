// Which part of the board is in view. It is dragged, pinched or wheeled, and else follows play.

import { isStill } from "./dom.js";

const A_DRAG = 8;
const GLIDE = 350;

export class Camera {
  /** The middle of the view on the board, and pixels to a millimetre. */
  view = { x: 0, y: 0, scale: 0 };
  /** Whether someone has chosen the zoom, which is then kept. */
  isByHand = false;
  /** @type {Rect} */
  bounds = [0, 0, 1, 1];
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #dragged = 0;
  #glide = 0;

  /** @param {HTMLElement} glass
   * @param {() => void} moved
   * @param {(at: Point, event: PointerEvent) => void} pointed It is tapped, or a mouse is over it. */
  constructor(glass, moved, pointed) {
    this.glass = glass;
    this.moved = moved;
    glass.onpointerdown = (event) => {
      if (!this.#fingers.size) this.#dragged = 0;
      this.#fingers.set(event.pointerId, this.#place(event));
      glass.setPointerCapture(event.pointerId);
    };
    glass.onpointermove = (event) => {
      if (this.#fingers.has(event.pointerId)) this.#drag(event);
      else pointed(this.toBoard(this.#place(event)), event);
    };
    glass.onpointerup = (event) => {
      const wasDown = this.#fingers.delete(event.pointerId);
      if (wasDown && this.#dragged < A_DRAG) pointed(this.toBoard(this.#place(event)), event);
    };
    glass.onpointercancel = (event) => this.#fingers.delete(event.pointerId);
    glass.onwheel = (event) => {
      event.preventDefault();
      this.#move(this.#place(event), this.#place(event), event.deltaY < 0 ? 1.2 : 1 / 1.2);
    };
  }

  /** @returns {Rect} */
  get rect() {
    const [left, top] = this.toBoard([0, 0]);
    const { scale } = this.view;
    return [left, top, this.glass.clientWidth / scale, this.glass.clientHeight / scale];
  }

  /** @param {Point} point
   * @returns {Point} */
  toBoard([x, y]) {
    const { view, glass } = this;
    return [
      view.x + (x - glass.clientWidth / 2) / view.scale,
      view.y + (y - glass.clientHeight / 2) / view.scale,
    ];
  }

  /** Show a part of the board. At a zoom that was chosen, it moves only if the middle is hidden.
   * @param {Rect} part */
  show(part) {
    const [x, y] = [part[0] + part[2] / 2, part[1] + part[3] / 2];
    const [left, top, width, height] = this.rect;
    const isInView = x > left && x < left + width && y > top && y < top + height;
    if (!this.glass.clientHeight || this.#fingers.size || (this.isByHand && isInView)) return;
    const [from, began] = [this.view, performance.now()];
    const to = { x, y, scale: this.isByHand ? from.scale : this.#scaleFor(part) };
    const step = () => {
      const time = isStill() || !from.scale ? 1 : (performance.now() - began) / GLIDE;
      const share = 1 - (1 - Math.min(time, 1)) ** 2;
      const mixed = (/** @type {keyof typeof to} */ key) =>
        from[key] + (to[key] - from[key]) * share;
      this.view = { x: mixed("x"), y: mixed("y"), scale: mixed("scale") };
      this.moved();
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glide);
    step();
  }

  /** @param {Rect} part */
  #scaleFor([, , width, height]) {
    return Math.min(this.glass.clientWidth / width, this.glass.clientHeight / height);
  }

  /** @param {MouseEvent} event
   * @returns {Point} */
  #place({ clientX, clientY }) {
    const { left, top } = this.glass.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** One finger moves the board. A second holds its own place on it, which zooms.
   * @param {PointerEvent} event */
  #drag(event) {
    const now = this.#place(event);
    const before = this.#fingers.get(event.pointerId) ?? now;
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.#fingers.set(event.pointerId, now);
    this.#dragged += other ? A_DRAG : distance(now, before);
    if (other) this.#move(other, other, distance(now, other) / (distance(before, other) || 1));
    else if (this.#dragged >= A_DRAG) this.#move(before, now, 1);
  }

  /** @param {Point} from
   * @param {Point} to
   * @param {number} zoom */
  #move(from, to, zoom) {
    cancelAnimationFrame(this.#glide);
    const [held, whole] = [this.toBoard(from), this.#scaleFor(this.bounds)];
    const [left, top, width, height] = this.bounds;
    this.view = { ...this.view, scale: within(this.view.scale * zoom, whole * 0.8, whole * 16) };
    const under = this.toBoard(to);
    this.view.x = within(this.view.x + held[0] - under[0], left, left + width);
    this.view.y = within(this.view.y + held[1] - under[1], top, top + height);
    this.isByHand = true;
    this.moved();
  }
}

/** @param {Point} one
 * @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** @param {number} value
 * @param {number} low
 * @param {number} high */
export function within(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
