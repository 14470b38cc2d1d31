// Stand-ins for the two things in the styles that older TVs lack and Lightning CSS cannot lower.

import { AtRule, list } from "postcss";

/** True before Chromium 79. */
export const NO_MATH = "not (width:min(0px,1vw))";
/** True before Chromium 84, which brought both `revert` and gaps in flex boxes. */
export const NO_FLEX_GAP = "not (gap:revert)";

/** `clamp` gives way to its middle argument, and `min` and `max` to their first. */
export function withoutMath(value) {
  const found = /(?<![\w-])(min|max|clamp)\(/.exec(value);
  if (!found) return value;
  const start = found.index + found[0].length;
  let end = start;
  for (let depth = 1; depth; end++) depth += { "(": 1, ")": -1 }[value.charAt(end)] ?? 0;
  const chosen = list.comma(value.slice(start, end - 1))[found[1] === "clamp" ? 1 : 0];
  return withoutMath(`${value.slice(0, found.index)}calc(${chosen})${value.slice(end)}`);
}

function marginsFor(gap) {
  const [row, column = row] = list.space(gap.value);
  const value = `calc(${row} / 2) calc(${column} / 2)`.replaceAll("calc(0 / 2)", "0");
  return gap.parent
    .clone({ nodes: [], selectors: gap.parent.selectors.map((each) => `${each} > *`) })
    .append(gap.clone({ prop: "margin", value }));
}

export const olderChromium = {
  postcssPlugin: "older-chromium",
  Once(root) {
    const added = [];
    root.walkDecls((each) => {
      const supports = (params, node) =>
        new AtRule({ name: "supports", params, source: each.source }).append(node);
      const flex =
        each.parent.selectors &&
        each.parent.some((other) => /^display: (inline-)?flex$/.test(String(other)));
      if (each.prop === "gap" && flex)
        added.push(() => each.parent.after(supports(NO_FLEX_GAP, marginsFor(each))));
      const value = withoutMath(each.value);
      if (value !== each.value)
        added.push(() => each.parent.append(supports(NO_MATH, each.clone({ value }))));
    });
    for (const add of added) add();
  },
};
