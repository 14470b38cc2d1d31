export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks the player first, and reads the file afterwards.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** By the time of saving. A table's code would let whoever is sent the file sit down there. */
export function fileName(extension: string): string {
  // Swedish writes the year first.
  return `stacko-${new Date().toLocaleString("sv").replace(/\D+/g, "-")}.${extension}`;
}
