// Builds the page, and lists whatever in it the oldest supported Chromium lacks, by MDN's data.

import compat from "@mdn/browser-compat-data" with { type: "json" };
import { parse } from "acorn";
import postcss from "postcss";
import { build } from "vite";
import { NO_MATH, withoutMath } from "./olderChromium.mjs";

const FLOOR = 76;

const ALLOWED = new Set([
  // Added by src/platform/olderBrowsers.ts.
  ...".at WeakRef FinalizationRegistry".split(" "),
  // Used only after a test that they are there.
  ...".share .wakeLock .audioSession .moveBefore Symbol.dispose Float16Array VideoFrame".split(" "),
  // In parts of three.js that the page does not use.
  ..."XRWebGLBinding XRWebGLLayer .makeXRCompatible .texElementSubImage2D .requestPaint".split(" "),
  ".getElementImageDefaultSize",
  // Set on a WebGL context, where an older browser ignores them.
  ...".drawingBufferColorSpace .unpackColorSpace".split(" "),
  // Members of the page's or a library's own objects, which share a name with something newer.
  ...".any .colorSpace .contacts .displayName .dispose .finished .hand .loading .preferences".split(
    " ",
  ),
  ...".retry .side .take .timeline .toArray .transfer .union .xr".split(" "),
  // Styles that a page can do without.
  ...":focus-visible accent-color color-scheme scrollbar-width".split(" "),
  "align-content: safe center",
]);

/** The first release that has it whole or in part, with no flag. */
function since(feature) {
  const added = [feature?.__compat?.support.chrome ?? []]
    .flat()
    .filter((each) => each.version_added && !each.flags && !each.prefix && !each.alternative_name)
    .map((each) => Number(each.version_added.replace("≤", "")) || Number.POSITIVE_INFINITY);
  return feature?.__compat ? Math.min(...added) : 0;
}
const isNew = (feature) => since(feature) > FLOOR;

function* selectorFaults(text) {
  for (const [, name] of text.matchAll(/:([a-z-]+)/g)) {
    if (isNew(compat.css.selectors[name])) yield `:${name}`;
  }
  if (/:not\([^)]*[, ]/.test(text)) yield ":not() with more than one selector";
}

export function styleFaults(css) {
  const [faults, root, standIns] = [[], postcss.parse(css), new Set()];
  const placeOf = ({ parent, prop }) => parent.selectors.map((each) => `${each} { ${prop} }`);
  root.walkAtRules(({ name, params, nodes }) => {
    if (isNew(compat.css["at-rules"][name]) || /[<>]/.test(params))
      faults.push(`@${name} ${params}`);
    if (params !== NO_MATH) return;
    for (const rule of nodes) for (const place of rule.nodes.flatMap(placeOf)) standIns.add(place);
  });
  root.walkRules(
    ({ selector }) => void faults.push(...selectorFaults(selector), ...(selector.match(/&/) ?? [])),
  );
  root.walkDecls((declaration) => {
    const { prop, value } = declaration;
    const property = compat.css.properties[prop];
    if (isNew(property)) return void faults.push(prop);
    for (const [, word, call] of value.matchAll(/(?<![\w-])([a-z][a-z-]*)(\()?/g)) {
      const lowered = /^(min|max|clamp)$/.test(word);
      if (
        call
          ? !lowered && isNew(compat.css.types[word] ?? compat.css.types.color[word])
          : word !== "safe" && isNew(property?.[word])
      )
        faults.push(`${prop}: ${word}`);
    }
    // Flex boxes have known these only since Chromium 93.
    if (
      /^(align|justify|place)-content|align-items/.test(prop) &&
      /(^| )(start|end|safe)\b/.test(value)
    )
      faults.push(`${prop}: ${value}`);
    if (withoutMath(value) !== value)
      faults.push(...placeOf(declaration).filter((place) => !standIns.has(place)));
  });
  return faults;
}

const OBJECTS = { ...compat.api, ...compat.javascript.builtins };
const members = (object) => Object.entries(object).filter(([name]) => name !== "__compat");

/** A name on its own has no type, so it counts only if no older object has such a member. */
function newMembers() {
  const old = Object.values(OBJECTS)
    .filter((each) => !isNew(each))
    .flatMap(members);
  const known = new Set(old.filter(([, each]) => !isNew(each)).map(([name]) => name));
  return new Set(old.map(([name]) => name).filter((name) => !known.has(name)));
}

export function scriptFaults(script) {
  const [faults, tokens, fresh] = [[], [], newMembers()];
  // Of ES2020, Chromium 76 lacks only the two operators.
  parse(script, { ecmaVersion: 2020, sourceType: "module", onToken: tokens });
  tokens.forEach(({ type, value }, at) => {
    const [owner, member] = [tokens[at - 2]?.value, tokens[at - 1]?.type.label === "."];
    if (type.label === "?." || type.label === "??") faults.push(type.label);
    if (/^(string|template)$/.test(type.label))
      faults.push(...(value.match(/:(is|has|where)\(/g) ?? []));
    if (type.label !== "name") return;
    const object =
      Object.hasOwn(OBJECTS, member ? owner : value) && OBJECTS[member ? owner : value];
    const key = tokens[at + 1]?.type.label === ":";
    if (!member && !key && isNew(object || compat.api.Window[value])) faults.push(value);
    if (member && object && isNew(object[`${value}_static`] ?? object[value]))
      faults.push(`${owner}.${value}`);
    else if (member && fresh.has(value)) faults.push(`.${value}`);
  });
  return faults;
}

if (import.meta.filename === process.argv[1]) {
  const { output } = await build({ logLevel: "warn", build: { write: false } });
  const faults = output.flatMap(({ fileName, code, source }) =>
    fileName.endsWith(".css") ? styleFaults(source) : code ? scriptFaults(code) : [],
  );
  const lacking = [...new Set(faults)].filter((fault) => !ALLOWED.has(fault));
  if (lacking.length) {
    console.error(`Chromium ${FLOOR} lacks:\n  ${lacking.join("\n  ")}`);
    process.exit(1);
  }
}
