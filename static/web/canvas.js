// Making and releasing canvases.

/** @typedef {CanvasRenderingContext2D} Context */

/**
 * @param {number} width
 * @param {number} height
 */
export function newCanvas(width, height, alpha = true) {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return /** @type {Context} */ (canvas.getContext("2d", { alpha }));
}

/**
 * Safari counts a canvas against its limit until it is collected, unless it is shrunk.
 * @param {HTMLCanvasElement} canvas
 */
export function release(canvas) {
  canvas.width = 0;
  canvas.height = 0;
}
