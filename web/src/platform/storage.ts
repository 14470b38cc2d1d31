// What this browser remembers. Storage can be full or forbidden, and the game then goes on in memory.

import { effect, type Signal, signal } from "@preact/signals-core";

const PREFIX = "stacko.";

/** A function, since even naming `localStorage` throws where it is forbidden. */
export type OpenStorage = () => {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem?(key: string): void;
  length?: number;
  key?(index: number): string | null;
};

export class BrowserStorage {
  /** Something could not be stored, and will not outlast this page. */
  readonly failing = signal(false);
  private readonly unsaved = new Map<string, unknown>();

  constructor(private readonly open: OpenStorage) {}

  read<T>(key: string, otherwise: T): T {
    if (this.unsaved.has(key)) return this.unsaved.get(key) as T;
    try {
      const value = JSON.parse(this.open().getItem(PREFIX + key) ?? "null");
      return value !== null && typeof value === typeof otherwise ? value : otherwise;
    } catch {
      return otherwise;
    }
  }

  write(key: string, value: unknown): void {
    try {
      this.open().setItem(PREFIX + key, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
    this.failing.value = this.unsaved.size > 0;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    try {
      this.open().removeItem?.(PREFIX + key);
    } catch {
      // Forbidden storage holds nothing.
    }
  }

  keys(): string[] {
    const found = new Set(this.unsaved.keys());
    try {
      const stored = this.open();
      for (let index = 0; index < (stored.length ?? 0); index++) {
        const key = stored.key?.(index);
        if (key?.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
      }
    } catch {
      // Only what this page has held back is known.
    }
    return [...found];
  }

  /** Read once, and stored whenever it changes. */
  signal<T>(key: string, otherwise: T): Signal<T> {
    const value = signal(this.read(key, otherwise));
    effect(() => {
      if (value.value !== this.read(key, otherwise)) this.write(key, value.value);
    });
    return value;
  }

  /** Read every time, since another tab may have changed it. */
  entry<T>(key: string, otherwise: T) {
    return { get: () => this.read(key, otherwise), set: (value: T) => this.write(key, value) };
  }
}
