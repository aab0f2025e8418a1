// Files and text on their way in and out: the picker, dropping, the share sheet, downloads and the clipboard.

import { putFile } from "./bundle.js";
import { scaled } from "./photos.js";

/** Picked photos are kept no larger than this. The originals stay in the tablet's own library. */
const LONGEST_SIDE = 2048;
/** The data folder lives in memory, and so does a file while it is read. */
const MAX_MEGABYTES = 500;

export class Exchange {
  #picker = Object.assign(document.createElement("input"), { type: "file", hidden: true, id: "picker" });
  #batches = 0;
  #fs;
  #send;

  /**
   * @param {Files} fs
   * @param {Send} send
   */
  constructor(fs, send) {
    this.#fs = fs;
    this.#send = send;
    document.body.append(this.#picker);
    this.#picker.addEventListener("change", () => this.#take([...(this.#picker.files ?? [])]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take([...(event.dataTransfer?.files ?? [])]);
    });
    addEventListener("paste", ({ clipboardData }) => send(["Pasted", { text: clipboardData?.getData("text") ?? "" }]));
  }

  /**
   * @param {string} accept
   * @param {boolean} multiple
   */
  pick(accept, multiple) {
    Object.assign(this.#picker, { accept, multiple, value: "" }).click();
  }

  /** @param {File[]} files */
  async #take(files) {
    if (files.some(({ size }) => size > MAX_MEGABYTES * 1e6)) return this.#send(["TooLarge", { limit: MAX_MEGABYTES }]);
    const folder = `/given/${++this.#batches}`;
    const given = [];
    for (const [number, file] of files.entries()) {
      if (files.length > 1) this.#send(["Reading", { number: number + 1, count: files.length }]);
      const { name, content } = await read(file);
      // Each in a folder of its own, since a camera gives every photo the same name.
      const path = `${folder}/${number}/${name.replaceAll("/", "-")}`;
      putFile(this.#fs, path, content);
      given.push(path);
    }
    if (given.length) this.#send(["FilesGiven", { paths: given }]);
  }

  /**
   * @param {string} name
   * @param {string} path
   */
  async give(name, path) {
    const file = new File([this.#fs.readFile(path)], name, { type: "application/octet-stream" });
    if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] })) {
      try {
        return await navigator.share({ files: [file] });
      } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") return;
      }
    }
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async paste() {
    const text = await navigator.clipboard.readText().catch(() => "");
    this.#send(["Pasted", { text: text }]);
  }
}

/**
 * A photo is scaled down, which also drops its location. Any other file is passed on as it is, for Python to judge.
 * @param {File} file
 */
async function read(file) {
  if (file.type.startsWith("image/")) {
    const photo = await scaled(file, (width, height) => LONGEST_SIDE / Math.max(width, height)).catch(() => null);
    if (photo) return { name: `${file.name.replace(/\.[^.]*$/, "")}.jpg`, content: photo.content };
  }
  const content = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return { name: file.name, content: new Uint8Array(content) };
}
