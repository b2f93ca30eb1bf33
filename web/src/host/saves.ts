import type { FoundSaves, StorageFailure } from "#core";

const DATABASE = "millstone";
/** Each save's text, under the name that it has on a phone. */
const FILES = "files";
/** The numbers from 1 up, one for each time that a tab has taken the saves. The last has them. */
const CLAIMS = "claims";

type Changes = [name: string, text: string | null][];

/** The saves in IndexedDB. Only the tab that claimed them last can change them. */
export class Saves {
  private constructor(
    readonly found: FoundSaves,
    private database?: IDBDatabase,
    private readonly claim = 0,
  ) {
    if (database) this.mendWhenClosed(database);
  }

  /** Reads all the saves, and in the same step shuts out whichever tab had them. */
  static async claim(): Promise<Saves> {
    try {
      const database = await open();
      const transaction = database.transaction([FILES, CLAIMS], "readwrite");
      const [files, claims] = [transaction.objectStore(FILES), transaction.objectStore(CLAIMS)];
      const [names, texts, earlier] = [files.getAllKeys(), files.getAll(), claims.count()];
      earlier.onsuccess = () => claims.add(true, earlier.result + 1);
      await finished(transaction);
      const found = names.result.map((name, index): [string, string] => [
        name as string,
        String(texts.result[index]).toWellFormed(),
      ]);
      return new Saves({ Files: { files: found } }, database, earlier.result + 1);
    } catch (error) {
      console.warn(error);
      return new Saves("Refused");
    }
  }

  /** Makes all of `changes` or none. It has asked for them by the time that it first waits. */
  async keep(changes: Changes): Promise<StorageFailure | "Displaced" | null> {
    if (!this.database) return "Refused";
    try {
      const stores = [FILES, CLAIMS];
      const transaction = this.database.transaction(stores, "readwrite", { durability: "strict" });
      const [files, claims] = [transaction.objectStore(FILES), transaction.objectStore(CLAIMS)];
      // Adding the next claim fails if it is there. Reading it would need a callback, which a
      // closing tab never gets.
      claims.add(true, this.claim + 1);
      claims.delete(this.claim + 1);
      for (const [name, text] of changes) {
        if (text === null) files.delete(name);
        else files.put(text, name);
      }
      transaction.commit();
      await finished(transaction);
      return null;
    } catch (error) {
      const name = error instanceof DOMException ? error.name : "";
      if (name === "ConstraintError") return "Displaced";
      console.warn(error);
      return name === "QuotaExceededError" ? "Full" : "Other";
    }
  }

  /** Safari drops the connection of a tab that has slept. */
  private mendWhenClosed(database: IDBDatabase): void {
    this.database = database;
    database.onclose = () => void open().then((next) => this.mendWhenClosed(next), console.warn);
  }
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      for (const name of [FILES, CLAIMS]) request.result.createObjectStore(name);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB did not open"));
  });
}

function finished(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB gave up"));
  });
}
