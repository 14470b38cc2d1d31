// Paints the page's own flat SVG on a canvas. The page may load no image that it has made itself.

/** `svg` must be in the document. It is `width` wide with its top left corner at (x, y). */
export function drawSvg(
  pen: CanvasRenderingContext2D,
  svg: SVGSVGElement,
  x: number,
  y: number,
  width: number,
): void {
  const [scale, fromScreen] = [width / svg.viewBox.baseVal.width, svg.getScreenCTM()?.inverse()];
  pen.lineCap = pen.lineJoin = "round";
  for (const shape of svg.querySelectorAll("path")) {
    const [onScreen, style] = [shape.getScreenCTM(), getComputedStyle(shape)];
    if (!fromScreen || !onScreen) continue;
    const { a, b, c, d, e, f } = fromScreen.multiply(onScreen);
    const path = new Path2D(shape.getAttribute("d") ?? "");
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    pen.transform(a, b, c, d, e, f);
    pen.fillStyle = style.fill;
    pen.strokeStyle = style.stroke;
    pen.lineWidth = Number.parseFloat(style.strokeWidth);
    pen.globalAlpha = Number(style.opacity);
    if (style.fill !== "none") pen.fill(path);
    if (style.stroke !== "none") pen.stroke(path);
    pen.restore();
  }
}
