// The data folder lives in Python's memory. This keeps a copy of it in IndexedDB, a record for each file.

import { putFile } from "./bundle.js";
import { watchChanges } from "./changes.js";

const NAME = "ferjekoen";
const DATA = "/data";
const FILES = "files";
/** The record that says which tab may write. No path is a number. */
const OWNER = 0;
/** A store that does not answer in this time, and more for a large write, is treated as disconnected. */
const PATIENCE_MS = 4000;
const BYTES_PER_MS = 1000;
/** Reading it all at the start is never given up while there is hope. */
const READING_MS = 120_000;

/** @typedef {{path: string, content: Uint8Array, modified: number}} StoredFile */

/** Another tab has taken the store over. */
export class Displaced extends Error {}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {number} patience
 * @returns {Promise<T>}
 */
function inTime(work, patience) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the store does not answer")), patience);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class Store {
  /** @type {IDBDatabase | null} */
  #database = null;
  #token = Math.random();
  #claimed = false;
  /** @type {StoredFile[]} */
  #unread = [];
  /** Files and folders that may differ from their records. @type {Set<string>} */
  dirty = new Set();
  /** An earlier visit left something in it. */
  wasUsed = false;

  /** Take the store for this tab, and read it. If it can't be had now, each commit tries again. */
  async open() {
    await this.#claim()
      .catch(() => this.#claim())
      .catch(() => this.dirty.add(DATA));
  }

  /**
   * Put what was read in its place, and keep track of what changes from now on.
   * @param {Files} fs
   */
  attach(fs) {
    fs.mkdirTree(DATA);
    this.#restore(fs);
    watchChanges(fs, (path) => path.startsWith(`${DATA}/`) && this.dirty.add(path));
  }

  /** @param {Files} fs */
  #restore(fs) {
    for (const { path, content, modified } of this.#unread.splice(0)) {
      this.wasUsed = true;
      putFile(fs, path, content);
      fs.utime(path, modified, modified);
    }
  }

  /**
   * Write all that is dirty in one transaction, which is on the disk when this resolves.
   * @param {Files} fs
   */
  async commit(fs) {
    if (!this.#claimed) {
      await this.#claim();
      this.#restore(fs); // What was stored wins over what was made without knowing of it.
    }
    const changes = [...this.dirty]
      .filter((path) => !this.#isInDirtyFolder(path))
      .map((path) => ({ path, files: filesAt(fs, path) }));
    const bytes = changes.flatMap(({ files }) => files).reduce((sum, { content }) => sum + content.length, 0);
    this.dirty.clear();
    let displaced = false;
    /** @param {IDBObjectStore} records */
    const write = (records) => {
      const owner = records.get(OWNER);
      owner.onsuccess = () => {
        displaced = owner.result !== undefined && owner.result !== this.#token;
        if (displaced) return records.transaction.abort();
        if (owner.result !== undefined) return;
        // The browser has cleared the store under us, and memory still has it all.
        records.put(this.#token, OWNER);
        for (const file of filesAt(fs, DATA)) records.put(file, file.path);
      };
      for (const { path, files } of changes) {
        if (files[0]?.path !== path) {
          records.delete(path);
          records.delete(IDBKeyRange.bound(`${path}/`, `${path}0`, false, true));
        }
        for (const file of files) records.put(file, file.path);
      }
    };
    const attempt = () => this.#transact(write, PATIENCE_MS + bytes / BYTES_PER_MS);
    try {
      // A connection can be lost while the page is in the background, so a fresh one gets a try at once.
      await attempt().catch((error) => (displaced ? Promise.reject(error) : attempt()));
    } catch (error) {
      for (const { path } of changes) this.dirty.add(path);
      throw displaced ? new Displaced() : error;
    }
  }

  /** @param {string} path */
  #isInDirtyFolder(path) {
    return path.split("/").some((_, depth, names) => this.dirty.has(names.slice(0, depth).join("/")));
  }

  async #claim() {
    await this.#transact((records) => {
      records.put(this.#token, OWNER);
      const reading = records.getAll(IDBKeyRange.lowerBound(""));
      reading.onsuccess = () => {
        this.#unread = reading.result;
      };
    }, READING_MS);
    this.#claimed = true;
  }

  /**
   * @param {(records: IDBObjectStore) => void} work
   * @param {number} patience
   */
  async #transact(work, patience) {
    try {
      this.#database ??= await inTime(connect(), this.#claimed ? PATIENCE_MS : 3 * PATIENCE_MS);
      const transaction = this.#database.transaction(FILES, "readwrite", { durability: "strict" });
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? failure);
      });
      /** @type {unknown} */
      let failure;
      try {
        work(transaction.objectStore(FILES));
      } catch (error) {
        failure = error;
        transaction.abort();
      }
      await inTime(done, patience);
    } catch (error) {
      this.#database?.close();
      this.#database = null;
      throw error;
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

/**
 * The file at a path, or all those under it.
 * @param {Files} fs
 * @param {string} path
 * @returns {StoredFile[]}
 */
function filesAt(fs, path) {
  if (!fs.analyzePath(path).exists) return [];
  const { mode, mtime } = fs.stat(path);
  if (!fs.isDir(mode)) return [{ path, content: fs.readFile(path), modified: mtime.getTime() }];
  const names = fs.readdir(path).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) => filesAt(fs, `${path}/${name}`));
}
