// Rows of text in IndexedDB. The tab that opened it last is the only one that can write.

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

type Row = [key: string, value: string];
type Rows = IDBPObjectStore<unknown, ["rows", "tab"], "rows", "readwrite">;

const BACKUP_HEAD = JSON.stringify({ stacko: "device backup", format: 1 });

const beginning = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const failure = (name: string, message: string) => Object.assign(new Error(message), { name });

/** Pyodide does not take the browser's own QuotaExceededError for an error, and waits for ever. */
function failPlainly(error: Error | null): never {
  throw failure(error?.name ?? "UnknownError", error?.message ?? "");
}

export class Database {
  private readonly tab = String(crypto.getRandomValues(new Uint32Array(2)));

  private constructor(
    private readonly database: IDBPDatabase,
    private readonly onTakenOver: () => void,
  ) {}

  /** Sites under different paths of one origin each have their own, by `name`. */
  static async open(name: string, onTakenOver: () => void): Promise<Database> {
    const database = await openDB(name, 1, {
      upgrade(made) {
        made.createObjectStore("rows");
        made.createObjectStore("tab");
      },
    });
    const opened = new Database(database, onTakenOver);
    await database.put("tab", opened.tab, "writer");
    return opened;
  }

  async checkTab(): Promise<void> {
    this.requireWriter(await this.database.get("tab", "writer"));
  }

  value(key: string): Promise<string | undefined> {
    return this.database.get("rows", key).catch(failPlainly);
  }

  async read(prefix: string): Promise<Row[]> {
    const { store } = this.database.transaction("rows");
    const range = beginning(prefix);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]).catch(
      failPlainly,
    );
    return keys.map((key, at) => [key as string, values[at]]);
  }

  write(text: string): Promise<void> {
    const change: { rows: Record<string, string | null>; clear: string[] } = JSON.parse(text);
    return this.change((rows) => [
      ...change.clear.map((prefix) => rows.delete(beginning(prefix))),
      ...Object.entries(change.rows).map(([key, value]) =>
        value === null ? rows.delete(key) : rows.put(value, key),
      ),
    ]);
  }

  /** A line of JSON for each row. Gzip's checksum shows a file that is cut short or damaged. */
  async backUp(): Promise<Blob> {
    const lines = (await this.read("")).map((row) => `\n${JSON.stringify(row)}`);
    const text = new Blob([BACKUP_HEAD, ...lines]).stream();
    return new Response(text.pipeThrough(new CompressionStream("gzip"))).blob().catch(failPlainly);
  }

  async readBackup(file: Blob): Promise<Row[]> {
    try {
      const text = file.stream().pipeThrough(new DecompressionStream("gzip"));
      const [head, ...lines] = (await new Response(text).text()).split("\n");
      const rows = lines.map((line) => JSON.parse(line));
      const isRow = (row: unknown[]) => String(row.map((part) => typeof part)) === "string,string";
      if (head === BACKUP_HEAD && rows.length && rows.every(isRow)) return rows;
    } catch {
      // Whatever the fault, the answer is the same.
    }
    throw failure("BadBackup", "that file is not a whole backup of a device");
  }

  restore(backup: Row[]): Promise<void> {
    return this.change((rows) => [
      rows.clear(),
      ...backup.map(([key, value]) => rows.put(value, key)),
    ]);
  }

  private async change(requests: (rows: Rows) => Promise<unknown>[]): Promise<void> {
    const transaction = this.database.transaction(["rows", "tab"] as ["rows", "tab"], "readwrite");
    const writing = async () => {
      this.requireWriter(await transaction.objectStore("tab").get("writer"));
      try {
        // Only the transaction knows why a request has failed.
        for (const request of requests(transaction.objectStore("rows"))) request.catch(() => {});
      } catch (error) {
        transaction.abort();
        throw error;
      }
    };
    await Promise.all([writing(), transaction.done]).catch(failPlainly);
  }

  private requireWriter(writer: unknown): void {
    if (writer === this.tab) return;
    this.onTakenOver();
    throw failure("OtherTab", "another tab has taken over");
  }
}
