// What a screen reader finds: a real button over each one that is painted, the text, and the news.

const KEPT_NEWS = 20;

export class Controls {
  #root = /** @type {HTMLElement} */ (document.getElementById("controls"));
  #news = /** @type {HTMLElement} */ (document.getElementById("news"));
  /** @type {Map<string, {element: HTMLElement, shown: string}>} */
  #known = new Map();
  /** The button that has the game's own focus. @type {HTMLElement | undefined} */
  #focused;

  /** Whether one of the buttons has the page's focus without having the game's. */
  get isElsewhere() {
    return this.#root.contains(document.activeElement) && document.activeElement !== this.#focused;
  }

  /**
   * Elements are kept from one picture to the next, so that the reader keeps its place.
   * @param {Control[]} controls
   * @param {Size} size
   */
  show(controls, size) {
    const keys = new Set(controls.map(({ key }) => key));
    for (const [key, { element }] of this.#known) {
      if (keys.has(key)) continue;
      element.remove();
      this.#known.delete(key);
    }
    let next = this.#root.firstElementChild;
    let focused;
    for (const control of controls) {
      const entry = this.#known.get(control.key) ?? {
        element: document.createElement(control.target ? "button" : "p"),
        shown: "",
      };
      this.#known.set(control.key, entry);
      const shown = JSON.stringify([control, size]);
      if (shown !== entry.shown) describe(entry.element, control, size);
      entry.shown = shown;
      if (entry.element === next) next = next.nextElementSibling;
      else this.#root.insertBefore(entry.element, next);
      if (control.focused) focused = entry.element;
    }
    if (focused !== this.#focused) {
      this.#focused?.blur();
      focused?.focus({ preventScroll: true });
    }
    this.#focused = focused;
  }

  /** @param {string} line */
  announce(line) {
    this.#news.append(Object.assign(document.createElement("p"), { textContent: line }));
    if (this.#news.childElementCount > KEPT_NEWS) this.#news.firstElementChild?.remove();
  }
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 * @param {Size} size
 */
function describe(element, { name, rect, target, why, chosen }, size) {
  element.textContent = name;
  const [left, top, width, height] = rect.map((length, index) => `${(100 * length) / size[index % 2]}%`);
  Object.assign(element.style, { left, top, width, height });
  const attributes = {
    "data-target": target,
    "aria-disabled": why && "true",
    "aria-description": why,
    "aria-pressed": chosen,
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(attribute);
    else element.setAttribute(attribute, String(value));
  }
}
