// The game's fonts, and how wide words are in them.

import { newCanvas } from "./canvas.js";

const FOLDER = "packages/game/static/fonts/";
const MEASURED_AT = 200;

/** @type {Map<string, CanvasRenderingContext2D>} */
const rulers = new Map();

/**
 * Resolves with the names of their files.
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files
 */
export function loadFonts(files) {
  const fonts = [...files].filter(([path]) => path.startsWith(FOLDER) && path.endsWith(".ttf"));
  return Promise.all(
    fonts.map(async ([path, content]) => {
      const file = path.slice(FOLDER.length);
      document.fonts.add(await new FontFace(family(file), content).load());
      return file;
    }),
  );
}

/** @param {string} file */
const family = (file) => `ferjekoen-${file.replace(".ttf", "")}`;

/**
 * The value of a context's `font`.
 * @param {string} file In `static/fonts`.
 * @param {number} size
 */
export const font = (file, size) => `${size}px ${family(file)}`;

/**
 * How far a word advances, in ems.
 * @param {string} word
 * @param {string} file
 */
export function measure(word, file) {
  let ruler = rulers.get(file);
  if (!ruler) {
    ruler = newCanvas(1, 1);
    ruler.textRendering = "geometricPrecision";
    ruler.font = font(file, MEASURED_AT);
    rulers.set(file, ruler);
  }
  return ruler.measureText(word).width / MEASURED_AT;
}
