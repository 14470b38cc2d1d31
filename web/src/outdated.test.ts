import { parse } from "acorn";
import { expect, test } from "vitest";
import script from "./outdated.js?raw";

test("the oldest browsers can read the script that turns them away", () => {
  expect(parse(script, { ecmaVersion: 5 }).body).toHaveLength(1);
});
