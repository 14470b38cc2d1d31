export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks the player first, and reads the file afterwards.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}
