// The tables that this browser has been at, each with the token that holds its seat.

import type { BrowserStorage } from "./storage";

interface Visit {
  token: string;
  seen: number;
  /** Left out of the unfinished games, until the next visit. */
  dismissed?: boolean;
  /** The store that lacked the table, and when. The token stays, since another store may have it. */
  missing?: { store: string; at: number };
}

/** The server counts each missing table as a wrong code. After a few, there is a wait in ms. */
const [FREE_MISSES, PAUSE] = [6, 8_000];

export class Visits {
  constructor(private readonly storage: BrowserStorage) {}

  all(): Record<string, Visit> {
    return this.storage.read("tables", {});
  }

  tokenFor(code: string): string | undefined {
    return this.all()[code]?.token;
  }

  note(code: string, token: string): void {
    this.storage.write("tables", { ...this.all(), [code]: { token, seen: Date.now() } });
  }

  /** The tables that this store may have, the latest first. */
  codesIn(store = ""): string[] {
    return Object.entries(this.all())
      .filter(([, { missing }]) => missing?.store !== store)
      .sort(([, one], [, other]) => other.seen - one.seen)
      .map(([code]) => code);
  }

  /** How long to wait, in ms, before the next table is looked up. */
  pause(): number {
    const ages = Object.values(this.all())
      .map(({ missing }) => Date.now() - (missing?.at ?? 0))
      .filter((age) => age >= 0 && age < 60_000);
    return ages.length < FREE_MISSES ? 0 : Math.max(0, PAUSE - Math.min(...ages));
  }

  dismiss(code: string): void {
    this.change(code, { dismissed: true });
  }

  noteMissing(code: string, store = ""): void {
    this.change(code, { missing: { store, at: Date.now() } });
  }

  noteDeleted(code: string, store = ""): void {
    this.change(code, { missing: { store, at: 0 } });
  }

  private change(code: string, changes: Partial<Visit>): void {
    const visit = this.all()[code];
    if (visit) this.storage.write("tables", { ...this.all(), [code]: { ...visit, ...changes } });
  }
}
