import type { Review } from "../../protocol/types";
import { words } from "./words";

const [WIDTH, HEIGHT, TOP] = [300, 64, 12];

interface ChartProps {
  review: Review;
  at: number;
  told: string;
  onChoose(at: number): void;
}

/** Bars are safe matches and the line is sway. The slider over it chooses a take. */
export function ReviewChart({
  review: { points, findings, physics },
  at,
  told,
  onChoose,
}: ChartProps) {
  const text = words.value.review;
  const step = WIDTH / points.length;
  // Roots, so that the difference between one match and none shows beside a first take's 42.
  const heightOf = (part: "safe" | "sway") => {
    const most = Math.max(4, ...points.map((point) => point[part]));
    return (value: number) => Math.sqrt(value / most) * (HEIGHT - TOP);
  };
  const [safe, sway] = [heightOf("safe"), heightOf("sway")];
  return (
    <div class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + 2}`} aria-hidden="true">
        <rect fill="#fff3" x={at * step} width={step} height={HEIGHT + 2} />
        {points.map((point, index) => (
          <rect
            key={point.step}
            class="safe"
            x={(index + 0.12) * step}
            width={0.76 * step}
            y={HEIGHT - safe(point.safe)}
            height={safe(point.safe) + 1}
          />
        ))}
        {physics && (
          <polyline
            points={points
              .map((point, index) => `${(index + 0.5) * step},${HEIGHT - sway(point.sway)}`)
              .join(" ")}
          />
        )}
        {findings.map((finding) => (
          <path
            key={finding}
            class={finding.proved ? "proved" : "estimate"}
            d={`M${(points.findIndex((point) => point.step === finding.step) + 0.5) * step} 10l-5 -9h10Z`}
          />
        ))}
      </svg>
      <input
        type="range"
        aria-label={text.take}
        aria-valuetext={told}
        max={points.length - 1}
        value={at}
        onInput={(event) => onChoose(Number(event.currentTarget.value))}
      />
      <p aria-hidden="true">
        <small class="safe">▮ {text.safe}</small>{" "}
        {physics && <small class="sway">— {text.sway}</small>}
      </p>
    </div>
  );
}
