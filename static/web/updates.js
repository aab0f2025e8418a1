// The service worker, and taking a new version into use.

const CHECK_EVERY_MS = 10 * 60_000;

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #checked = Date.now();
  #idle = false;
  #switching = false;

  /** Call this once the game is up, so that the worker finds the downloads in the browser's cache. */
  async start() {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    workers.addEventListener("controllerchange", () => this.#switching && location.reload());
    const registration = await workers.register("sw.js").catch(() => undefined);
    if (!registration) return;
    this.#registration = registration;
    const watch = () => registration.installing?.addEventListener("statechange", () => this.#switch());
    registration.addEventListener("updatefound", watch);
    watch();
    document.addEventListener("visibilitychange", () => this.#check());
    this.#switch();
  }

  /** @param {boolean} idle The start screen is up and all is stored, so a reload would cost nothing. */
  setIdle(idle) {
    if (idle === this.#idle) return;
    this.#idle = idle;
    this.#check();
    this.#switch();
  }

  #check() {
    if (document.hidden || Date.now() - this.#checked < CHECK_EVERY_MS) return;
    this.#checked = Date.now();
    this.#registration?.update().catch(() => {}); // Offline is fine.
  }

  #switch() {
    const waiting = this.#registration?.waiting;
    if (!waiting || !this.#registration?.active || !this.#idle || this.#switching) return;
    this.#switching = true;
    cover.show("loading");
    waiting.postMessage("take over");
    setTimeout(() => location.reload(), 5000); // A page that was loaded past the worker hears of no change.
  }
}
