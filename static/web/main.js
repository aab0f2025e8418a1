// Starts the game. All that it decides is decided in Python, in `game/web/app.py` and behind it.

import { BrokenDownload, putFile, startPython } from "./bundle.js";
import { behaveAsApp, keepStorage } from "./device.js";
import { Exchange } from "./exchange.js";
import { loadFonts, measure } from "./fonts.js";
import { forwardBack, forwardGamepads, forwardKeys, forwardPointers } from "./input.js";
import { Loop } from "./loop.js";
import { rehearse } from "./painter.js";
import { scaled } from "./photos.js";
import { voiceFor } from "./speech.js";
import { Store } from "./store.js";
import { readScenery } from "./svg.js";
import { becomeOnlyTab } from "./tabs.js";

/**
 * `Page` in `game/web/page.py`: what Python can ask for.
 * @param {Files} fs
 * @param {Send} send
 */
function services(fs, send) {
  const exchange = new Exchange(fs, send);
  return {
    can_speak: (/** @type {string} */ language) => voiceFor(language) !== undefined,
    measure,
    pick: exchange.pick.bind(exchange),
    /** @type {(name: string, path: string) => void} */
    give: (name, path) => void exchange.give(name, path),
    paste: navigator.clipboard && (() => void exchange.paste()),
    /** @type {(source: string, target: string, width: number, height: number) => void} */
    scale(source, target, width, height) {
      scaled(new Blob([fs.readFile(source)]), (w, h) => Math.max(width / w, height / h)).then(
        ({ content, size }) => {
          putFile(fs, target, content);
          send(["Scaled", { size }]);
        },
        () => send(["Scaled", { size: null }]),
      );
    },
  };
}

async function start() {
  /** @type {Loop | undefined} */
  let loop;
  const store = new Store();
  const { files, python } = startPython();
  const lost = () => (loop ? loop.stop("moved") : location.reload());
  const opened = becomeOnlyTab(lost).then(() => store.open());
  // A failure is told only to the tab whose turn it is, so that neither message replaces the other.
  const loaded = Promise.all([python, files.then(loadFonts).then(rehearse), files.then(readScenery)]);
  loaded.catch(() => {});
  await opened;
  const [pyodide] = await loaded;
  const fs = pyodide.FS;
  store.attach(fs);
  if (store.wasUsed) keepStorage();
  loop = new Loop(fs, store);
  const { send, screen, controls } = loop;
  loop.app = pyodide.pyimport("game.web.app").start(services(fs, send));
  await loop.step();
  if (!loop.app) return undefined;

  const game = /** @type {HTMLElement} */ (document.getElementById("game"));
  forwardPointers(game, (event) => screen.place(event), send);
  forwardKeys(() => controls.isElsewhere, send);
  forwardGamepads(send);
  forwardBack(send);
  behaveAsApp(game);
  addEventListener("blur", () => send(["Interrupted", {}]));
  // A hidden page gets no animation frames, and may be ended without a word.
  document.addEventListener("visibilitychange", () => send(["Interrupted", {}], true));
  cover.lift();
  loop.updates.start();
  return { pyodide, loop };
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) cover.show("too-old");
  else cover.fail(error instanceof BrokenDownload ? "broken" : "failed");
}

/** Resolves once the game takes a tap. Tests and the benchmark reach it by importing this module. */
export const running = cover.recent ? start().catch(fail) : undefined;
