/**
 * Keeps things up to a total weight, and drops the least recently used first.
 * @template Key, Value
 */
export class Cache {
  /** @type {Map<Key, {value: Value, weight: number}>} */
  #entries = new Map();
  #weight = 0;
  #limit;
  #release;

  /**
   * @param {number} limit
   * @param {(value: Value) => void} release Called with what is dropped.
   */
  constructor(limit, release = () => {}) {
    this.#limit = limit;
    this.#release = release;
  }

  /** @param {Key} key */
  get(key) {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.value;
  }

  /**
   * @param {Key} key
   * @param {Value} value
   */
  set(key, value, weight = 1) {
    this.delete(key);
    for (const oldest of this.#entries.keys()) {
      if (this.#weight + weight <= this.#limit) break;
      this.delete(oldest);
    }
    this.#entries.set(key, { value, weight });
    this.#weight += weight;
    return value;
  }

  /** @param {Key} key */
  delete(key) {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#entries.delete(key);
    this.#weight -= entry.weight;
    this.#release(entry.value);
  }

  clear() {
    for (const key of this.#entries.keys()) this.delete(key);
  }
}
