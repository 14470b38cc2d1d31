import { encode } from "uqr";
import { words } from "./words";

/** Drawn here, so that a token is in no request's address. */
export function QrCode({ text, label = words.value.invite.qr }: { text: string; label?: string }) {
  const { data, size } = encode(text, { border: 3 });
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={dark.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
