// What the page and three.js use, and Chromium 76 lacks.

function at<T>(this: ArrayLike<T>, index: number): T | undefined {
  return this[index < 0 ? this.length + index : index];
}

/** It holds on. Whatever the view makes, it also disposes of. */
class StrongRef<T> {
  constructor(private readonly target: T) {}
  deref = () => this.target;
}

class IdleRegistry {
  register() {}
  unregister() {}
}

export function addMissingBuiltIns(): void {
  for (const [owner, name, value] of [
    [Array.prototype, "at", at],
    [Object.getPrototypeOf(Uint8Array.prototype), "at", at],
    [globalThis, "WeakRef", StrongRef],
    [globalThis, "FinalizationRegistry", IdleRegistry],
  ]) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
  }
}
