// The tables that this browser has been at, each with the token that holds its seat.

import type { BrowserStorage } from "./storage";

interface Visit {
  token: string;
  seen: number;
  /** Left out of the unfinished games, until the next visit. */
  dismissed?: boolean;
}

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

  dismiss(code: string): void {
    const visit = this.all()[code];
    if (visit)
      this.storage.write("tables", { ...this.all(), [code]: { ...visit, dismissed: true } });
  }

  forget(code: string): void {
    const { [code]: _, ...others } = this.all();
    this.storage.write("tables", others);
  }
}
