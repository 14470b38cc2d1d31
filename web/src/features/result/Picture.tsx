// A picture of the evening: its players, its tallest tower and its date.

import { type ComponentChild, render } from "preact";
import { language, nameOf } from "../../i18n/words";
import { download, fileName } from "../../platform/download";
import type { MatchView, RoomView } from "../../protocol/types";
import { BlockPicture, Button, Character, drawSvg, useAttempt, usePage } from "../../ui";
import { PAINT, SEAT_PAINT } from "../../view/blockArt";
import { sidesOf } from "./Standings";
import { honourText, words } from "./words";

type Pen = CanvasRenderingContext2D;

const [WIDTH, HEIGHT, TOP, TABLE] = [1080, 1350, 250, 1200];
const GOLD = "#ffd23f";

export function PictureButton({ room, match }: { room: RoomView; match: MatchView }) {
  const [{ notices }, attempt, { picture }] = [usePage(), useAttempt(), words.value];
  const save = async () => {
    download(await pictureOf(room, match), fileName("png"));
    notices.notify({ text: picture.saved });
  };
  return <Button class="warm" label={picture.save} onClick={() => attempt(save)} />;
}

function pictureOf(room: RoomView, match: MatchView): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (pen) {
    drawRoom(pen, match);
    drawTower(pen, match.tallest);
    drawPlayers(pen, room, match);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((made) => (made ? resolve(made) : reject())),
  );
}

function write(pen: Pen, text: string, [x, y, width]: number[], size: number, colour = "#fff") {
  pen.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  pen.fillStyle = colour;
  pen.fillText(text, x ?? 0, y ?? 0, width);
}

function drawRoom(pen: Pen, { started, tallest }: MatchView): void {
  const wall = pen.createRadialGradient(260, 600, 60, 400, 700, 1000);
  wall.addColorStop(0, "#6a4cb0");
  wall.addColorStop(1, "#231639");
  pen.fillStyle = wall;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "#8a5424";
  pen.fillRect(0, TABLE, WIDTH, HEIGHT - TABLE);
  const date = new Date(1000 * started).toLocaleDateString(language.value.replace("en", "en-GB"), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  write(pen, "Stacko", [70, 135, 940], 104, GOLD);
  write(pen, date, [70, 200, 940], 44);
  write(pen, words.value.picture.tallest(tallest.length), [70, TABLE + 92, 940], 50);
}

function drawTower(pen: Pen, levels: MatchView["tallest"]): void {
  const high = Math.min(52, (TABLE - TOP) / levels.length);
  const [wide, seam] = [(high * 5) / 3, high / 14];
  levels.forEach((slots, level) => {
    slots.forEach((block, slot) => {
      if (!block) return;
      const [x, y] = [210 + (slot - 1.5) * wide, TABLE - (level + 1) * high];
      pen.fillStyle = PAINT[block.charAt(0)] ?? "";
      pen.fillRect(x, y, wide - seam, high - seam);
      drawArt(pen, <BlockPicture block={block} />, x, y, wide - seam);
    });
  });
}

function drawPlayers(pen: Pen, room: RoomView, match: MatchView): void {
  const shown = sidesOf(room, match).flatMap(({ seats }) => seats);
  const lines = match.standings.filter(({ seat }) => shown.includes(seat));
  const row = Math.min(190, (TABLE - TOP) / lines.length);
  const [left, size] = [400 + 0.9 * row, Math.min(48, 0.38 * row)];
  const width = WIDTH - 50 - left;
  lines.forEach(({ seat, place, points, honour }, at) => {
    const [player, y] = [room.seats[seat], (TOP + TABLE - row * lines.length) / 2 + at * row];
    if (!player) return;
    const face = <Character look={player} mood={place > 1 ? "glad" : "cheer"} />;
    const name = `${place}. ${nameOf(room.seats, seat)} · ${words.value.seats.points(points)}`;
    drawArt(pen, face, 390, y, 0.78 * row);
    write(pen, name, [left, y + 0.42 * row, width], size, SEAT_PAINT[player.colour]);
    if (!honour) return;
    const [title, deed] = honourText(honour);
    const texts = row > 150 ? [title, deed] : [`${title}: ${deed}`];
    texts.forEach((text, line) => {
      write(pen, text, [left, y + 0.42 * row + (0.9 + 0.75 * line) * size, width], 0.65 * size);
    });
  });
}

function drawArt(pen: Pen, art: ComponentChild, x: number, y: number, width: number): void {
  const holder = document.body.appendChild(document.createElement("div"));
  render(art, holder);
  const svg = holder.querySelector("svg");
  if (svg) drawSvg(pen, svg, x, y, width);
  holder.remove();
}
