// The token that holds this browser's seats, at each table that it has been at.

import type { BrowserStorage } from "./storage";

export class Visits {
  constructor(private readonly storage: BrowserStorage) {}

  tokenFor(code: string): string | undefined {
    return this.all()[code]?.token;
  }

  note(code: string, token: string): void {
    const all = this.all();
    this.storage.write("tables", { ...all, [code]: { ...all[code], token } });
  }

  private all(): Record<string, { token: string }> {
    return this.storage.read("tables", {});
  }
}
