// What is seen, in the device's own pixels.

import { newCanvas, release } from "./canvas.js";
import { overlaps, Painter } from "./painter.js";
import { Bitmaps } from "./photos.js";

/** A 4K screen. Beyond this the picture is stretched, to keep within what Safari gives to canvases. */
const MAX_PIXELS = 3840 * 2160;
/** A browser copies the whole of a canvas that has changed, so the screen is made of small ones. */
const TILE = 384;
/** Each reaches this far under the next, so that no rounding can open a gap. */
const LAP = 2;

export class Screen {
  #element;
  /** @type {{context: CanvasRenderingContext2D, rect: Rect}[]} */
  #tiles = [];
  /** What the tiles cover. @type {Size} */
  #tiled = [0, 0];
  #painter;
  /** @type {Marks} */
  #marks = [[], []];
  /** What the next picture should be composed for. @type {Size} */
  size = [1, 1];

  /**
   * @param {HTMLElement} element
   * @param {Files} fs
   * @param {() => void} onResize
   */
  constructor(element, fs, onResize) {
    this.#element = element;
    const bitmaps = new Bitmaps(fs, (rect) => this.#paint(rect));
    this.#painter = new Painter((path, rect) => bitmaps.get(path, rect));
    const resized = () => this.#measure() && onResize();
    new ResizeObserver(resized).observe(element);
    const watchDensity = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", () => [resized(), watchDensity()], { once: true });
    };
    watchDensity();
    this.#measure();
  }

  /** Returns whether the size has changed. */
  #measure() {
    const box = this.#element.getBoundingClientRect();
    if (!box.width || !box.height) return false;
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (box.width * box.height)));
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    if (width === this.size[0] && height === this.size[1]) return false;
    this.size = [width, height];
    return true;
  }

  /**
   * Where a finger is, in the picture's pixels.
   * @param {MouseEvent} event
   */
  place({ clientX, clientY }) {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    return [((clientX - left) * this.size[0]) / width, ((clientY - top) * this.size[1]) / height];
  }

  /**
   * @param {Scene} scene
   * @param {Size} size What it was composed for.
   */
  show(scene, size) {
    if (String(size) !== String(this.#tiled)) this.#tile(size);
    this.#painter.learn(scene);
    this.#marks = scene.marks ?? this.#marks;
    for (const area of scene.damage) this.#paint(area);
    for (const id of scene.upcoming) this.#painter.prepare(id);
  }

  /** @param {Size} size */
  #tile(size) {
    for (const { context } of this.#tiles) release(context.canvas);
    this.#tiled = size;
    this.#tiles = [];
    for (let y = 0; y < size[1]; y += TILE) {
      for (let x = 0; x < size[0]; x += TILE) {
        /** @type {Rect} */
        const rect = [x, y, Math.min(TILE + LAP, size[0] - x), Math.min(TILE + LAP, size[1] - y)];
        const context = newCanvas(rect[2], rect[3], false);
        layOver(context.canvas, rect, size);
        context.canvas.addEventListener("contextrestored", () => {
          this.#painter.forget();
          this.#paint(rect);
        });
        this.#tiles.push({ context, rect });
      }
    }
    this.#element.replaceChildren(...this.#tiles.map(({ context }) => context.canvas));
  }

  /** @param {Rect} area */
  #paint(area) {
    for (const { context, rect } of this.#tiles) {
      if (!overlaps(rect, area)) continue;
      const [x, y] = [Math.max(rect[0], area[0]), Math.max(rect[1], area[1])];
      const [right, bottom] = [0, 1].map((axis) => Math.min(rect[axis] + rect[axis + 2], area[axis] + area[axis + 2]));
      context.save();
      context.translate(-rect[0], -rect[1]);
      context.beginPath();
      context.rect(x, y, right - x, bottom - y);
      context.clip();
      this.#painter.paint(context, this.#marks, [x, y, right - x, bottom - y]);
      context.restore();
    }
  }
}

/**
 * Lay an element over a rectangle of a picture of that size.
 * @param {HTMLElement} element
 * @param {Rect} rect
 * @param {Size} size
 */
export function layOver(element, rect, size) {
  const [left, top, width, height] = rect.map((length, index) => `${(100 * length) / size[index % 2]}%`);
  Object.assign(element.style, { left, top, width, height });
}
