// What this browser remembers. Storage can be full or forbidden, and the game goes on without it.

import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "stacko.";
const fallback = new Map<string, unknown>();

export function recall<T>(key: string, otherwise: T): T {
  if (fallback.has(key)) return fallback.get(key) as T;
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return value !== null && typeof value === typeof otherwise ? value : otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

export function remembered<T>(key: string, otherwise: T): Signal<T> {
  const value = signal(recall(key, otherwise));
  effect(() => {
    if (value.value !== recall(key, otherwise)) remember(key, value.value);
  });
  return value;
}

export interface Visit {
  token: string;
  seen: number;
  /** Left out of the unfinished games, until the next visit. */
  dismissed?: boolean;
}

export const visits = (): Record<string, Visit> => recall("tables", {});

export function noteVisit(code: string, token: string): void {
  remember("tables", { ...visits(), [code]: { token, seen: Date.now() } });
}

export function dismissVisit(code: string): void {
  const visit = visits()[code];
  if (visit) remember("tables", { ...visits(), [code]: { ...visit, dismissed: true } });
}

export function forgetVisit(code: string): void {
  const { [code]: _, ...others } = visits();
  remember("tables", others);
}
