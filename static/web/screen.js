// The canvas that is seen, in the device's own pixels.

import { newCanvas } from "./canvas.js";
import { Painter } from "./painter.js";
import { Bitmaps } from "./photos.js";

/** A 4K screen. Beyond this the picture is stretched, to keep within what Safari gives to canvases. */
const MAX_PIXELS = 3840 * 2160;

export class Screen {
  #element;
  #context = newCanvas(1, 1, false);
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
    const { canvas } = this.#context;
    element.append(canvas);
    canvas.addEventListener("contextrestored", () => {
      this.#painter.forget();
      this.#paint([0, 0, canvas.width, canvas.height]);
    });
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
    const { width, height } = this.#element.getBoundingClientRect();
    if (!width || !height) return false;
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)));
    /** @type {Size} */
    const size = [Math.round(width * density), Math.round(height * density)];
    if (String(size) === String(this.size)) return false;
    this.size = size;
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
  show(scene, [width, height]) {
    const { canvas } = this.#context;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#painter.learn(scene);
    this.#marks = scene.marks ?? this.#marks;
    for (const area of scene.damage) this.#paint(area);
    for (const id of scene.upcoming) this.#painter.prepare(id);
  }

  /** @param {Rect} area */
  #paint(area) {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(...area);
    context.clip();
    this.#painter.paint(context, this.#marks, area);
    context.restore();
  }
}
