// Painting the marks of `game/draw/marks.py`.

import { Cache } from "./cache.js";
import { newCanvas, release } from "./canvas.js";
import { font, measure } from "./fonts.js";
import { drawSvg } from "./svg.js";

/** @typedef {CanvasRenderingContext2D} Context */

const SPRITE_BYTES = 24e6;
const LAYER_BYTES = 40e6;

/** @type {(colour: Colour, opacity?: number) => string} */
const css = (colour, opacity = 1) => `rgba(${colour},${opacity})`;

/** @type {(a: Rect, b: Rect) => boolean} */
const overlaps = (a, b) => a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

/** @type {(width: number, height: number, turn: number) => Size} */
const turned = (width, height, turn) => (turn % 2 ? [height, width] : [width, height]);

/**
 * Call `draw` with the origin at the corner that is a turned shape's own top left, and with its size before the turn.
 * @param {Context} context
 * @param {Rect} rect
 * @param {number} turn
 * @param {(size: Size) => void} draw
 */
function facing(context, [x, y, width, height], turn, draw) {
  const [cos, sin] = [[1, 0, -1, 0][turn], [0, 1, 0, -1][turn]];
  context.save();
  context.transform(cos, sin, -sin, cos, turn === 1 || turn === 2 ? x + width : x, turn > 1 ? y + height : y);
  draw(turned(width, height, turn));
  context.restore();
}

/**
 * A browser's first text in each font, and its first drawing, are slow. This has them done while Python still loads.
 * @param {string[]} fonts
 */
export function rehearse(fonts) {
  const context = newCanvas(40, 40);
  for (const file of fonts) {
    context.font = font(file, 30);
    context.fillText("Aa", 0, 30, 30 * measure("Aa", file));
  }
  drawSvg(
    context,
    '<svg viewBox="0 0 9 9"><path d="M0 0Q9 0 9 9" stroke="red" transform="scale(.5)"/></svg>',
    [40, 40],
  );
  context.getImageData(0, 0, 1, 1);
  release(context.canvas);
}

export class Painter {
  /** @type {Map<number, Shape>} */
  #shapes = new Map();
  /** @type {Cache<number | string, HTMLCanvasElement>} */
  #sprites = new Cache(SPRITE_BYTES, release);
  /** @type {Cache<number | string, HTMLCanvasElement>} */
  #layers = new Cache(LAYER_BYTES, release);
  #bitmap;

  /** @param {(path: string, rect: Rect) => ImageBitmap | undefined} bitmap A photo, if it has been decoded. */
  constructor(bitmap) {
    this.#bitmap = bitmap;
  }

  /** @param {Scene} scene */
  learn({ defined, freed }) {
    for (const [id, kind, fields] of defined) this.#shapes.set(id, /** @type {Shape} */ ({ kind, ...fields }));
    for (const id of freed) {
      this.#shapes.delete(id);
      this.#sprites.delete(id);
      this.#layers.delete(id);
    }
  }

  /** The browser has thrown away what the canvases held. */
  forget() {
    this.#sprites.clear();
    this.#layers.clear();
  }

  /**
   * Make what a shape needs, ahead of its use.
   * @param {number} id
   */
  prepare(id) {
    const shape = this.#shapes.get(id);
    if (shape?.kind === "Drawing") this.#sprite(id, shape);
    else if (shape?.kind === "Layer") this.#layer(id, shape);
    else if (shape?.kind === "Faded") this.prepare(shape.shape);
    else if (shape?.kind === "Group") for (const inner of shape.marks[0]) this.prepare(inner);
  }

  /**
   * Paint the marks that reach into an area.
   * @param {Context} context
   * @param {Marks} marks
   * @param {Rect} area
   */
  paint(context, [ids, rects], area) {
    for (let index = 0; index < ids.length; index++) {
      if (overlaps(rects[index], area)) this.#mark(context, ids[index], rects[index], area);
    }
  }

  /**
   * @param {Context} context
   * @param {number} id
   * @param {Rect} rect
   * @param {Rect} area
   */
  #mark(context, id, rect, area) {
    const shape = /** @type {Shape} */ (this.#shapes.get(id));
    const [x, y, width, height] = rect;
    if (width <= 0 || height <= 0) return;
    switch (shape.kind) {
      case "Group":
        return this.paint(context, shape.marks, area);
      case "Fill": {
        context.fillStyle = css(shape.colour);
        if (shape.radius <= 0) return context.fillRect(x, y, width, height);
        const radius = Math.min(shape.radius, width / 2, height / 2);
        const radii = [1, 2, 4, 8].map((corner) => (shape.corners & corner ? radius : 0));
        context.beginPath();
        context.roundRect(x, y, width, height, radii);
        return context.fill();
      }
      case "Outline": {
        const half = shape.width / 2;
        context.strokeStyle = css(shape.colour);
        context.lineWidth = shape.width;
        context.beginPath();
        context.roundRect(x + half, y + half, width - 2 * half, height - 2 * half, Math.max(0, shape.radius - half));
        return context.stroke();
      }
      case "Text":
        context.textRendering = "geometricPrecision";
        context.font = font(shape.face, shape.size);
        context.fillStyle = css(shape.colour);
        return facing(context, rect, shape.turn, ([room, tall]) => {
          // A letter may lean out of its line, and what is painted there would never be painted over.
          context.beginPath();
          context.rect(0, 0, room, tall);
          context.clip();
          context.fillText(shape.text, 0, shape.size, room);
        });
      case "Drawing":
        return context.drawImage(this.#sprite(id, shape), x, y, width, height);
      case "Layer":
        return context.drawImage(this.#layer(id, shape), x, y);
      case "Photo": {
        const photo = this.#photo(id, shape, rect);
        return photo && context.drawImage(photo, x, y);
      }
      case "Polygon":
        context.fillStyle = css(shape.colour);
        context.beginPath();
        for (const corner of shape.corners) context.lineTo(...corner);
        return context.fill();
      case "Gradient":
        return wash(context, shape.stops, rect);
      case "Reflection":
        return reflect(context, shape.rows, rect);
      case "Faded":
        context.globalAlpha = Math.max(0, Math.min(1, shape.opacity));
        this.#mark(context, shape.shape, rect, area);
        context.globalAlpha = 1;
        return;
      default:
        throw new Error(`no way to paint ${JSON.stringify(shape)}`);
    }
  }

  /**
   * @param {number} id
   * @param {Shape & {kind: "Drawing"}} drawing
   */
  #sprite(id, { markup, size, turn }) {
    return this.#kept(this.#sprites, id, size, turn, true, (context) => drawSvg(context, markup, size));
  }

  /**
   * @param {number} id
   * @param {Shape & {kind: "Layer"}} layer
   */
  #layer(id, { size, marks, turn }) {
    return this.#kept(this.#layers, id, size, turn, false, (context) => this.paint(context, marks, [0, 0, ...size]));
  }

  /**
   * The canvas that a cache has for a shape, made with `draw` if need be.
   * @param {Cache<number | string, HTMLCanvasElement>} cache
   * @param {number | string} id
   * @param {Size} size
   * @param {number} turn
   * @param {boolean} alpha
   * @param {(context: Context) => void} draw
   */
  #kept(cache, id, size, turn, alpha, draw) {
    const kept = cache.get(id);
    if (kept) return kept;
    const [width, height] = turned(...size, turn);
    const context = newCanvas(width, height, alpha);
    facing(context, [0, 0, width, height], turn, () => draw(context));
    return cache.set(id, context.canvas, 4 * width * height + 4096);
  }

  /**
   * The part that is shown is kept, since a whole board's photos are too large to stay decoded.
   * @param {number} id
   * @param {Shape & {kind: "Photo"}} photo
   * @param {Rect} rect
   */
  #photo(id, { thumbnail, radius, turn, part }, rect) {
    const [width, height] = turned(rect[2], rect[3], turn);
    const key = `${id} ${width} ${height}`;
    const kept = this.#sprites.get(key);
    const image = kept ? undefined : this.#bitmap(thumbnail, rect);
    if (!image) return kept;
    return this.#kept(this.#sprites, key, [width, height], turn, true, (context) => {
      const zoom = Math.max(width / image.width, height / image.height);
      const [across, down] = [width / zoom / image.width, height / zoom / image.height];
      const [left, top, w, h] = part ?? [(1 - across) / 2, (1 - down) / 2, across, down];
      context.beginPath();
      context.roundRect(0, 0, width, height, radius);
      context.clip();
      context.imageSmoothingQuality = "medium";
      context.drawImage(image, (-left * width) / w, (-top * height) / h, width / w, height / h);
    });
  }
}

/**
 * One column is painted and stretched, which without a GPU is four times as fast as painting them all.
 * @param {Context} context
 * @param {[number, Colour, number][]} stops
 * @param {Rect} rect
 */
function wash(context, stops, [x, y, width, height]) {
  const column = newCanvas(1, height);
  const gradient = column.createLinearGradient(0, 0, 0, height);
  for (const [place, colour, opacity] of stops) gradient.addColorStop(place, css(colour, opacity));
  column.fillStyle = gradient;
  column.fillRect(0, 0, 1, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(column.canvas, x, y, width, height);
  context.imageSmoothingEnabled = true;
  release(column.canvas);
}

/**
 * @param {Context} context
 * @param {[number, number][]} rows
 * @param {Rect} rect
 */
function reflect(context, rows, [x, y, width]) {
  // Drawing a canvas on itself copies all of it each time, so what is mirrored is copied once.
  const above = newCanvas(width, rows.length, false);
  above.translate(-x, rows.length - y);
  const back = context.getTransform().inverse();
  above.transform(back.a, back.b, back.c, back.d, back.e, back.f);
  above.drawImage(context.canvas, 0, 0);
  rows.forEach(([shift, opacity], row) => {
    context.globalAlpha = opacity;
    context.drawImage(above.canvas, 0, rows.length - 1 - row, width, 1, x + shift, y + row, width, 1);
  });
  context.globalAlpha = 1;
  release(above.canvas);
}
