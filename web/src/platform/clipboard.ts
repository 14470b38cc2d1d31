/** By selecting it, since the newer interface needs HTTPS, which a home network does not have. */
export function copyTextOf(element: Element | null): boolean {
  if (element) getSelection()?.selectAllChildren(element);
  return document.execCommand("copy");
}
