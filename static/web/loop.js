// Asking Python for a frame when there is reason to, storing what it changed, and only then showing it.

import { Controls } from "./controls.js";
import { keepAwake, keepStorage, setLanguage } from "./device.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { speak } from "./speech.js";
import { Displaced } from "./store.js";
import { Updates } from "./updates.js";

const RETRY_MS = 2000;
/** What a screen reader finds follows the picture by this much, so that no frame waits for it. */
const DESCRIBE_MS = 60;
/** While the picture moves, it follows only an input. */
const DESCRIBE_MOVING_MS = 500;

export class Loop {
  /** @type {Input[]} */
  #inputs = [];
  /** @type {WebApp | undefined} */
  app;
  #last = performance.now();
  #request = 0;
  #alarm = 0;
  #describing = 0;
  #touched = true;
  /** A frame is waiting for the store, and the next must wait for it. */
  #waiting = false;
  /** The last commit failed. Frames then wait for none. */
  #failing = false;
  #store;
  #fs;
  #sound;
  controls = new Controls();
  updates = new Updates();

  /**
   * @param {Files} fs
   * @param {import("./store.js").Store} store
   */
  constructor(fs, store) {
    this.#fs = fs;
    this.#store = store;
    this.#sound = new Sound(fs);
    this.screen = new Screen(/** @type {HTMLElement} */ (document.getElementById("screen")), fs, () => this.#soon());
  }

  /** @type {Send} */
  send = (input, now = false) => {
    this.#inputs.push(input);
    this.#touched ||= now;
    if (now) this.step();
    else this.#soon();
  };

  /**
   * Stop for good, and say why.
   * @param {"moved" | "failed"} message
   */
  stop(message) {
    this.app = undefined;
    keepAwake(false);
    cover.fail(message);
  }

  #soon() {
    this.#request ||= requestAnimationFrame(() => this.step());
  }

  async step() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    if (this.#waiting || !this.app) return;
    clearTimeout(this.#alarm);
    const { size } = this.screen;
    const now = performance.now();
    const elapsed = (now - this.#last) / 1000;
    this.#last = now;
    try {
      /** @type {Output} */
      const output = JSON.parse(this.app.frame(elapsed, ...size, JSON.stringify(this.#inputs.splice(0))));
      if (this.#store.dirty.size && !this.#failing) {
        this.#waiting = true;
        await this.#commit();
        this.#waiting = false;
      }
      if (!this.app) return;
      this.show(output, size);
      if (output.wake_in === 0 || this.#inputs.length || size !== this.screen.size) this.#soon();
      else if (output.wake_in !== null) this.#alarm = setTimeout(() => this.#soon(), 1000 * output.wake_in);
    } catch (error) {
      console.error(error);
      this.stop("failed");
    }
  }

  async #commit() {
    try {
      // What changes during a retry has not been waited for, so the trouble is over only when that is in too.
      while (this.#store.dirty.size && this.app) await this.#store.commit(this.#fs);
      if (this.#failing) this.send(["Stored", { trouble: null }]);
      this.#failing = false;
    } catch (error) {
      if (error instanceof Displaced) return this.stop("moved");
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.send(["Stored", { trouble: full ? "full" : "read-only" }]);
      this.#failing = true;
      setTimeout(() => this.#commit(), RETRY_MS);
    }
  }

  /**
   * @param {Output} output
   * @param {Size} size
   */
  show(output, size) {
    this.screen.show(output.scene, size);
    for (const name of output.sounds) this.#sound.play(name, output.volume);
    speak(output);
    setLanguage(output.language);
    for (const line of output.news) this.controls.announce(line);
    keepAwake(output.keep_awake && output.in_play);
    if (output.in_play) keepStorage();
    this.updates.setIdle(output.at_home && !this.#failing);
    const still = output.wake_in !== 0;
    if (still || this.#touched) {
      clearTimeout(this.#describing);
      this.#describing = setTimeout(() => this.describe(), still ? DESCRIBE_MS : DESCRIBE_MOVING_MS);
    }
    this.#touched = false;
  }

  describe() {
    if (this.app && !this.#waiting) this.controls.show(JSON.parse(this.app.controls()), this.screen.size);
  }
}
