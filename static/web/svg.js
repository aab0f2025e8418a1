// Drawing SVG with paths. An <img> would decode it some frames later.
// As on the desktop, this knows shapes, transforms, strokes, opacity and gradients, and no text, clips or filters.

import { Cache } from "./cache.js";

/** @typedef {Record<string, string>} Style */
/** @typedef {{path: Path2D, style: Style, matrix: DOMMatrix | null, opacity: number}} Figure */
/** @typedef {{box: number[], figures: Figure[], root: Element}} Drawing */

/** @type {Cache<string, Drawing>} */
const parsed = new Cache(1_000_000);
const template = document.createElement("template");

/** @param {string | null | undefined} text */
const numbers = (text) => (text?.match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/g) ?? []).map(Number);

/**
 * @param {string} tag
 * @param {Style} own The element's attributes.
 */
function outline(tag, own) {
  if (tag === "path") return new Path2D(own.d);
  if (tag === "polyline" || tag === "polygon") return new Path2D(`M${own.points}${tag === "polygon" ? "z" : ""}`);
  const n = (/** @type {string[]} */ ...names) =>
    Number.parseFloat(names.map((name) => own[name]).find(Boolean) ?? "0");
  const path = new Path2D();
  if (tag === "rect") {
    path.roundRect(n("x"), n("y"), n("width"), n("height"), { x: n("rx", "ry"), y: n("ry", "rx") });
  } else if (tag === "circle" || tag === "ellipse") {
    path.ellipse(n("cx"), n("cy"), Math.max(0, n("r", "rx")), Math.max(0, n("r", "ry")), 0, 0, 2 * Math.PI);
  } else if (tag === "line") {
    path.moveTo(n("x1"), n("y1"));
    path.lineTo(n("x2"), n("y2"));
  } else return null;
  return path;
}

/**
 * @param {Element} parent
 * @param {Omit<Figure, "path">} inherited
 * @param {Figure[]} figures
 */
function collect(parent, inherited, figures) {
  for (const element of parent.children) {
    /** @type {Style} */
    const own = {};
    for (const { name, value } of element.attributes) own[name] = value;
    let matrix = inherited.matrix;
    if (own.transform) {
      const transform = /** @type {SVGGraphicsElement} */ (element).transform.baseVal.consolidate()?.matrix;
      matrix = (matrix ?? new DOMMatrix()).multiply(transform && DOMMatrix.fromMatrix(transform));
    }
    const opacity = inherited.opacity * Number(own.opacity ?? 1);
    const state = { style: { ...inherited.style, ...own }, matrix, opacity };
    const path = outline(element.localName, own);
    if (path) figures.push({ path, ...state });
    else if (element.localName === "g") collect(element, state, figures);
  }
  return figures;
}

/** @param {string} markup */
function parse(markup) {
  template.innerHTML = markup; // A template runs and loads nothing.
  const root = /** @type {Element} */ (template.content.firstElementChild);
  const box = numbers(
    root.getAttribute("viewBox") ?? `0 0 ${root.getAttribute("width")} ${root.getAttribute("height")}`,
  );
  const style = Object.fromEntries([...root.attributes].map(({ name, value }) => [name, value]));
  return { box, root, figures: collect(root, { style, matrix: null, opacity: 1 }, []) };
}

/** @param {string} markup */
const read = (markup) => parsed.get(markup) ?? parsed.set(markup, parse(markup), markup.length + 500);

/**
 * Parse the landscape and the town, which every first picture has, while Python still loads.
 * @param {Map<string, Uint8Array>} files
 */
export function readScenery(files) {
  for (const [path, content] of files) {
    if (/\/art\/(fjord|town)\/.*\.svg$/.test(path)) read(new TextDecoder().decode(content));
  }
}

/**
 * A colour, or the gradient that `url(#id)` names. Gradients must be given in user space.
 * @param {CanvasRenderingContext2D} context
 * @param {Element} root
 * @param {string} paint
 */
function ink(context, root, paint) {
  const element = paint.startsWith("url(") && root.querySelector(paint.slice(4, -1));
  if (!element) return paint;
  const n = (/** @type {string} */ name) => Number(element.getAttribute(name));
  const gradient =
    element.localName === "radialGradient"
      ? context.createRadialGradient(n("cx"), n("cy"), 0, n("cx"), n("cy"), n("r"))
      : context.createLinearGradient(n("x1"), n("y1"), n("x2"), n("y2"));
  for (const stop of element.children) {
    context.fillStyle = stop.getAttribute("stop-color") ?? "#000"; // Reads back as #rrggbb.
    const alpha = Math.round(255 * Number(stop.getAttribute("stop-opacity") ?? 1));
    const offset = /** @type {SVGStopElement} */ (stop).offset.baseVal;
    gradient.addColorStop(offset, context.fillStyle + alpha.toString(16).padStart(2, "0"));
  }
  return gradient;
}

/**
 * Draw as large as fits in the middle of a box at the origin.
 * @param {CanvasRenderingContext2D} context
 * @param {string} markup
 * @param {Size} size
 */
export function drawSvg(context, markup, [width, height]) {
  const { box, figures, root } = read(markup);
  const scale = Math.min(width / box[2], height / box[3]);
  context.save();
  context.translate((width - box[2] * scale) / 2, (height - box[3] * scale) / 2);
  context.scale(scale, scale);
  context.translate(-box[0], -box[1]);
  context.miterLimit = 4;
  for (const { path, style, matrix, opacity } of figures) {
    if (matrix) {
      context.save();
      context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    }
    if (style.fill !== "none") {
      context.fillStyle = ink(context, root, style.fill ?? "#000");
      context.globalAlpha = opacity * Number(style["fill-opacity"] ?? 1);
      context.fill(path, style["fill-rule"] === "evenodd" ? "evenodd" : "nonzero");
    }
    const thickness = Number(style["stroke-width"] ?? 1);
    if (style.stroke && style.stroke !== "none" && thickness > 0) {
      context.strokeStyle = ink(context, root, style.stroke);
      context.globalAlpha = opacity * Number(style["stroke-opacity"] ?? 1);
      context.lineWidth = thickness;
      context.lineCap = /** @type {CanvasLineCap} */ (style["stroke-linecap"] ?? "butt");
      context.lineJoin = /** @type {CanvasLineJoin} */ (style["stroke-linejoin"] ?? "miter");
      context.setLineDash(numbers(style["stroke-dasharray"]));
      context.lineDashOffset = Number(style["stroke-dashoffset"] ?? 0);
      context.stroke(path);
    }
    if (matrix) context.restore();
  }
  context.restore();
}
