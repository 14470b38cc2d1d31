// Starts Python, from the site's own files.

import library from "@python/library.zip?url";
import msgspec from "@python/msgspec.zip?url";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import interpreter from "pyodide/pyodide.asm.wasm?url";
import { info } from "pyodide/pyodide-lock.json";
import type { Failure } from "../src/net/device/messages";

const WASM = "application/wasm";

/**
 * Pyodide fetches for itself, by a fixed name, and never reports a failure. Nor does every file
 * server know WebAssembly's type.
 */
export function watchLoading(
  arrived: (bytes: number) => void,
  failed: (cause: Failure) => void,
): void {
  const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error) => {
      failed(error instanceof TypeError ? "download" : "start");
      throw error;
    });
  self.fetch = async (asked) => {
    const address = String(asked).endsWith("/pyodide.asm.wasm") ? interpreter : asked;
    const response = await plainFetch(address).catch(() => Response.error());
    if (!response.ok) failed("download");
    const counter = new WritableStream<Uint8Array>({ write: (chunk) => arrived(chunk.length) });
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => failed("download"));
    // A browser keeps compiled code only for a response that it has made itself.
    if (response.headers.get("Content-Type") === WASM) return response;
    return new Response(response.body, { headers: { "Content-Type": WASM } });
  };
}

export async function loadPython(): Promise<PyodideAPI> {
  // Nothing here needs stack switching, which Pyodide would use for every callback.
  for (const name of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, name);
  const [python, extension] = await Promise.all([
    loadPyodide({
      createPyodideModule,
      indexURL: new URL(".", location.href).href,
      stdLibURL: library,
      lockFileContents: JSON.stringify({ info, packages: {} }),
    }),
    fetch(msgspec).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(extension, "zip");
  return python;
}
