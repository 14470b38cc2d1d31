// Makes a double click or a double tap one press, whatever has slid under it in between.
// An element that is meant to be pressed quickly, again and again, has `data-repeats`.

/** In ms. */
export const DOUBLE_PRESS = 450;
/** In pixels: how far apart two taps of one finger land. */
const NEAR = 30;
const CONTROL = "button, a, label, summary, [type=checkbox], [type=radio]";

const within = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

export function ignoreSecondPresses(): void {
  let first: { click: MouseEvent; control: Element | null; repeats: boolean } | null = null;
  let byMouse = true;
  const follows = ({ timeStamp, clientX, clientY }: MouseEvent) =>
    first !== null &&
    timeStamp - first.click.timeStamp < DOUBLE_PRESS &&
    Math.hypot(clientX - first.click.clientX, clientY - first.click.clientY) < NEAR;

  const onClick = (event: MouseEvent) => {
    // Keys and screen readers have no pointer, and a label passes its click on to its input.
    const passedOn =
      first?.control instanceof HTMLLabelElement && first.control.control === event.target;
    if (event.detail === 0) return;
    const [control, repeats] = [within(event, CONTROL), !!within(event, "[data-repeats]")];
    // A mouse counts its own clicks, at its owner's pace. Not every touch screen does.
    const second = byMouse
      ? event.detail === 2 || (event.detail > 2 && follows(event))
      : follows(event);
    if (second && control && !passedOn && !(repeats && first?.repeats)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = { click: event, control, repeats };
    }
  };
  const onPointerDown = (event: PointerEvent) => {
    byMouse = event.pointerType === "mouse";
    // The tower answers before any click, and may have been uncovered by the first one.
    if (first?.control && within(event, "canvas") && follows(event)) {
      event.stopImmediatePropagation();
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  window.addEventListener("click", onClick, true);
  window.addEventListener("pointerdown", onPointerDown, true);
  window.addEventListener("keydown", onKeyDown, true);
}
