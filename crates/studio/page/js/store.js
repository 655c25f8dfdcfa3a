// State that several parts of the page watch.

/** @template {object} T */
export class Store {
  /** @type {Set<(now: Readonly<T>) => void>} */
  #watchers = new Set();

  /** @param {T} initial */
  constructor(initial) {
    /** @type {Readonly<T>} */
    this.now = initial;
  }

  /** @param {Partial<T>} change */
  set(change) {
    this.now = { ...this.now, ...change };
    for (const watcher of [...this.#watchers]) watcher(this.now);
  }

  /**
   * Calls `watcher` now and after each change, until `signal` aborts.
   * @param {(now: Readonly<T>) => void} watcher
   * @param {AbortSignal} [signal]
   */
  watch(watcher, signal) {
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
    watcher(this.now);
  }
}
