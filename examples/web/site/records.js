// Keeps each table as text in IndexedDB, under its token. If the browser's storage is
// blocked or full, the table is kept in memory, and play goes on until the page is closed.

const STORE = "tables";

export class Records {
  #unsaved = new Map();

  /** `report` is told after each change whether it was saved. */
  constructor(name, report) {
    Object.assign(this, { name, report });
  }

  /** Returns "" if there is no such table. */
  async load(token) {
    if (this.#unsaved.has(token)) return this.#unsaved.get(token);
    const read = await this.#transact("readonly", (store) => store.get(token)).catch(() => null);
    return read?.result ?? "";
  }

  /** Store `after`, unless another tab has changed the table from `before`. Returns whether it did. */
  async replace(token, before, after) {
    let isFirst = true;
    try {
      await this.#transact("readwrite", (store) => {
        store.get(token).onsuccess = ({ target }) => {
          isFirst = (target.result ?? "") === before || this.#unsaved.has(token);
          try {
            if (isFirst) store.put(after, token);
          } catch {
            store.transaction.abort();
          }
        };
      });
      this.#unsaved.delete(token);
    } catch {
      this.#unsaved.set(token, after);
    }
    this.report(!this.#unsaved.has(token));
    return isFirst;
  }

  async remove(token) {
    this.#unsaved.delete(token);
    await this.#transact("readwrite", (store) => store.delete(token)).catch(() => {});
  }

  /** Returns what `use` does, once all of it has been carried out. */
  #transact(mode, use) {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
    }).then(
      (database) =>
        new Promise((resolve, reject) => {
          const transaction = database.transaction(STORE, mode);
          const result = use(transaction.objectStore(STORE));
          transaction.oncomplete = () => resolve(result);
          transaction.onabort = reject;
          database.close(); // It waits for the transaction.
        }),
    );
  }
}
