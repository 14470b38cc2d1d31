// What a pointer's path means. Distances are in pixels, and y runs down the screen.

export interface Point {
  x: number;
  y: number;
}

export interface Press extends Point {
  /** When it began, in ms. */
  at: number;
}

const [DOUBLE_MS, DOUBLE_PIXELS] = [500, 24];
const [RISE, OFF_THE_LINE] = [36, 30];

export const isSecondPress = (first: Press | null, point: Point, now: number): boolean =>
  first !== null &&
  now - first.at < DOUBLE_MS &&
  Math.hypot(point.x - first.x, point.y - first.y) < DOUBLE_PIXELS;

/**
 * Has a pull turned upwards, away from the block's `line`? `travel` is from where the pull began,
 * and `lowest` is the greatest y that it has had.
 */
export function isLifting(travel: Point, lowest: number, line: Point): boolean {
  const above = (line.y * travel.x - line.x * travel.y) * Math.sign(line.x);
  // Along a line that runs straight up the screen, up is a push.
  return Math.abs(line.x) > 0.3 && lowest - travel.y > RISE && above > OFF_THE_LINE;
}

/** On the tower's top, whose middle is drawn at `top`, or in the air above it. */
export const isOverTop = (point: Point, top: Point, pixelsPerCm: number): boolean =>
  Math.abs(point.x - top.x) < 6 * pixelsPerCm + 16 && point.y < top.y + 2 * pixelsPerCm;

export function nearestLine<Line extends { from: Point; to: Point }>(
  point: Point,
  lines: Line[],
): Line | undefined {
  const distance = ({ from, to }: Line) => {
    const [dx, dy, x, y] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y];
    const part = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x - part * dx, y - part * dy);
  };
  return [...lines].sort((one, other) => distance(one) - distance(other))[0];
}
