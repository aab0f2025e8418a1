// Fetching Pyodide and the game, and starting Python.

const STALLED_MS = 30_000;
const STDLIB = "stdlib.zip";
/** The share of the progress bar that downloading fills. Starting Python takes the rest. */
const DOWNLOADING = 0.9;

/** A file did not arrive whole. */
export class BrokenDownload extends Error {}

/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));

let received = 0;

/**
 * Read a response to its end, for the progress bar and to see that it is whole.
 * @param {string} name
 * @param {Promise<Response>} arriving
 * @returns {Promise<void>}
 */
function follow(name, arriving) {
  const { sizes } = cover.settings;
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  return new Promise((resolve, reject) => {
    const fail = () => reject(new BrokenDownload(name));
    let watchdog = setTimeout(fail, STALLED_MS);
    const read = async () => {
      const reader = /** @type {ReadableStream<Uint8Array>} */ ((await arriving).clone().body).getReader();
      let size = 0;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(fail, STALLED_MS);
        size += part.value.length;
        received += part.value.length;
        cover.progress((DOWNLOADING * received) / total);
      }
      clearTimeout(watchdog);
      if (size === sizes[name]) resolve();
      else fail();
    };
    read().catch(fail);
  });
}

/**
 * The files of `game/site/bundle.py`, by their paths.
 * @param {Response} response
 */
async function unpack(response) {
  const unpacked = response.headers.has("Unpacked") // By the service worker.
    ? response
    : new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (const [path, size] of index) {
    files.set(path, bytes.subarray(at, at + size));
    at += size;
  }
  return files;
}

/**
 * @param {Files} fs
 * @param {string} path
 * @param {Uint8Array} content Becomes the file system's own.
 */
export function putFile(fs, path, content) {
  fs.mkdirTree(folderOf(path));
  fs.writeFile(path, content, { canOwn: true });
}

/** Python with the game's files, and those files as soon as they are here. */
export function startPython() {
  const wasm = fetch(address("pyodide.asm.wasm"));
  const bundle = fetch(address("game.bin"));
  // What the service worker has is whole already.
  const whole = navigator.serviceWorker?.controller
    ? wasm.catch(() => Promise.reject(new BrokenDownload("pyodide.asm.wasm")))
    : Promise.all([follow("pyodide.asm.wasm", wasm), follow("game.bin", bundle)]);
  const files = bundle.then(unpack).catch(() => Promise.reject(new BrokenDownload("game.bin")));
  const responses = {
    [address("pyodide.asm.wasm")]: wasm,
    [address(STDLIB)]: files.then((files) => new Response(files.get(STDLIB))),
  };
  const python = load(responses, async (fs) => {
    const all = await files;
    for (const folder of new Set([...all.keys()].map((path) => folderOf(`/${path}`)))) fs.mkdirTree(folder);
    for (const [path, content] of all) fs.writeFile(`/${path}`, content, { canOwn: true });
  });
  return { files, python: Promise.all([python, whole, files]).then(([pyodide]) => pyodide) };
}

/**
 * Pyodide takes its files only by address, and hangs if one fails. So its `fetch` is given the downloads above.
 * @param {Record<string, Promise<Response>>} responses
 * @param {(fs: Files) => Promise<void>} fsInit
 */
async function load(responses, fsInit) {
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, emscripten] = await Promise.all([
    import(address("pyodide.js")),
    import(address("pyodide.asm.js")),
  ]).catch((error) => Promise.reject(error instanceof SyntaxError ? error : new BrokenDownload("pyodide.js")));
  const realFetch = window.fetch;
  window.fetch = (url, options) => responses[String(url)] ?? realFetch(url, options);
  /** @type {Promise<never>} */
  const refused = new Promise((_, reject) => {
    // Pyodide only logs it when the browser can't compile it.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const response = await source;
      const compiling =
        response.headers.get("Content-Type") === "application/wasm"
          ? instantiate(response, imports)
          : WebAssembly.instantiate(await response.arrayBuffer(), imports);
      compiling.catch((error) => setTimeout(reject, 1000, error)); // A broken download is told first.
      return compiling;
    };
  });
  const loading = loadPyodide({
    indexURL: address("./"),
    stdLibURL: address(STDLIB),
    createPyodideModule: emscripten.default,
    fsInit,
    lockFileContents: { info: cover.settings.runtime, packages: {} },
  });
  try {
    return await Promise.race([loading, refused]);
  } finally {
    window.fetch = realFetch;
  }
}
