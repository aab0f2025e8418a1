// Decoding and scaling photos. The browser does both off the main thread, so all of this answers later.

import { Cache } from "./cache.js";
import { newCanvas, release } from "./canvas.js";

const BITMAP_BYTES = 20e6;
const CREAM = "#f9f3e7";

/**
 * An upright JPEG with no metadata. Rejects if the browser can't decode the file.
 * @param {Blob} file
 * @param {(width: number, height: number) => number} zoom How much to scale it by. It is never enlarged.
 */
export async function scaled(file, zoom) {
  const image = await createImageBitmap(file);
  const share = Math.min(1, zoom(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * share)));
  const context = newCanvas(width, height, false);
  context.fillStyle = CREAM;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  image.close();
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => context.canvas.toBlob(resolve, "image/jpeg", 0.86));
  release(context.canvas);
  if (!jpeg) throw new Error("the photo could not be encoded");
  return { content: new Uint8Array(await jpeg.arrayBuffer()), size: [width, height] };
}

/** The thumbnails that are being painted. */
export class Bitmaps {
  /** @type {Cache<string, ImageBitmap>} */
  #decoded = new Cache(BITMAP_BYTES, (image) => image.close());
  /** Where each one that is on its way is wanted. @type {Map<string, Map<string, Rect>>} */
  #wanted = new Map();
  #fs;
  #repaint;

  /**
   * @param {Files} fs
   * @param {(rect: Rect) => void} repaint
   */
  constructor(fs, repaint) {
    this.#fs = fs;
    this.#repaint = repaint;
  }

  /**
   * If it is not ready, the rectangle is painted again when it is.
   * @param {string} path
   * @param {Rect} rect
   */
  get(path, rect) {
    const image = this.#decoded.get(path);
    if (image) return image;
    if (!this.#wanted.has(path)) {
      this.#wanted.set(path, new Map());
      this.#decode(path).catch(() => {}); // It stays wanted, and so is not tried again.
    }
    this.#wanted.get(path)?.set(String(rect), rect);
    return undefined;
  }

  /** @param {string} path */
  async #decode(path) {
    const image = await createImageBitmap(new Blob([this.#fs.readFile(path)]));
    this.#decoded.set(path, image, 4 * image.width * image.height);
    const rects = this.#wanted.get(path)?.values() ?? [];
    this.#wanted.delete(path);
    for (const rect of rects) this.#repaint(rect);
  }
}
