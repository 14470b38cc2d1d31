// Lists what is cut off or covered on the present screen, or in its open dialog.
() => {
  const CONTROLS = "button, a, input, select, summary, label.button";
  const TEXTS = ".notice, .banner, .tip, .meter, h1, .asked, .trap, .clock, .seats li";
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const family = (each) => (each ? [each, ...family(each.parentElement)] : []);
  const style = getComputedStyle;
  const shown = (each) =>
    each.checkVisibility({ visibilityProperty: true }) &&
    family(each).every((outer) => style(outer).clipPath === "none") &&
    !each.closest(".tags");
  const name = (each) =>
    `${each.localName}.${each.classList[0] ?? ""} "${(each.ariaLabel ?? each.textContent).trim().slice(0, 24)}"`;
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const holders = (each) => {
    const outers = family(each).slice(1);
    const fixed = family(each).findIndex((outer) => style(outer).position === "fixed");
    return outers.slice(0, Math.max(0, fixed)).filter((outer) => style(outer).overflow !== "visible");
  };
  const inView = (each) =>
    [each, ...holders(each)]
      .map((outer) => outer.getBoundingClientRect())
      .reduce(meet, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });

  const things = [...scope.querySelectorAll(`${CONTROLS}, ${TEXTS}`)].filter(shown);
  const faults = new Set();
  for (const thing of things) {
    // People scroll down for more, but not sideways.
    for (const holder of holders(thing)) {
      if (style(holder).overflowY !== "auto") continue;
      const [inner, outer] = [thing, holder].map((each) => each.getBoundingClientRect());
      holder.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
    const [whole, seen] = [thing.getBoundingClientRect(), inView(thing)];
    const cut = Object.keys(seen).some((side) => Math.abs(seen[side] - whole[side]) > 1);
    const spills = !thing.matches("input, select, [data-block]") && thing.scrollWidth > thing.clientWidth + 1;
    if (cut || spills) faults.add(`${name(thing)} is cut off`);
    if (family(thing).some((outer) => style(outer).position === "sticky")) continue;
    for (const other of things) {
      const tumbled = thing.closest(".fallen li") && other.closest(".fallen li");
      if (thing.contains(other) || other.contains(thing) || tumbled) continue;
      const { left, right, top, bottom } = meet(seen, inView(other));
      if (right - left > 1 && bottom - top > 1) {
        faults.add([thing, other].map(name).sort().join(" overlaps "));
      }
    }
  }
  if (!things.some((thing) => thing.matches(".notice"))) faults.add("the notice is not shown");
  return [...faults];
};
