import { expect, test, vi } from "vitest";
import { Quality } from "./quality";

test("a weak set steps down to under half its pixels, and is spared the best still picture", () => {
  vi.stubGlobal("devicePixelRatio", 2);
  const quality = new Quality(true);
  for (let frame = 0; frame < 40; frame++) quality.note(150);
  expect(quality.detail("auto", true)).toEqual({ pixels: 0.45, rich: false });
  expect(quality.detail("auto", false)).toEqual({ pixels: 1, rich: false });
});
