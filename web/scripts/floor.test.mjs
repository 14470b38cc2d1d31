import { expect, test } from "vitest";
import { scriptFaults, styleFaults } from "./floor.mjs";
import { withoutMath } from "./olderChromium.mjs";

test.each([
  ["a:has(b){top:0}", ":has"],
  ["a:not(b,c){top:0}", ":not() with more than one selector"],
  ["a{rotate:4deg}", "rotate"],
  ["a{overflow:clip}", "overflow: clip"],
  ["a{align-items:end}", "align-items: end"],
  ["a{color:oklch(0 0 0)}", "color: oklch"],
  ["a{top:min(1px,2vw)}", "a { top }"],
  ["@layer base{a{top:0}}", "@layer base"],
])("%s is too new", (css, fault) => expect(styleFaults(css)).toEqual([fault]));

test.each([
  ["a?.b", "?."],
  ["a.findLast(b)", ".findLast"],
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["structuredClone(a)", "structuredClone"],
  ["new DecompressionStream(a)", "DecompressionStream"],
  ["a.querySelector('b :is(c)')", ":is("],
])("%s is too new", (script, fault) => expect(scriptFaults(script)).toEqual([fault]));

test.each([
  ["clamp(1rem, 3vw, 2rem) minmax(0, 1fr)", "calc(3vw) minmax(0, 1fr)"],
  ["max(min(var(--a, 1px), 2vh), 100%)", "calc(calc(var(--a, 1px)))"],
])("%s falls back to %s", (value, plain) => expect(withoutMath(value)).toBe(plain));
