// The players' name cards round the table, and the arrows that show the direction of play.

import {
  type CanvasTexture,
  DoubleSide,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  ShaderMaterial,
} from "three";
import { MAX_PLAYERS } from "../../protocol/constants";
import type { Pen } from "./textures";
import { painted } from "./textures";

export interface CardLayout {
  names: string[];
  onTurn: number | null;
  clockwise: boolean;
  /** The seat nearest to this screen. */
  mine: number;
}

const RADIUS = 12.5;
const FURTHEST = MathUtils.degToRad(128);
const [CARD_WIDTH, CARD_HEIGHT] = [384, 96];

export class NameCards extends Group {
  private readonly seats = new InstancedBufferAttribute(new Float32Array(MAX_PLAYERS * 4), 4);
  private readonly cards = new Mesh(new InstancedBufferGeometry(), cardMaterial());
  private readonly arrows = new Mesh(
    new RingGeometry(7.4, 9.4, 48).rotateX(-Math.PI / 2).translate(0, 0.03, 0),
    new MeshBasicMaterial({
      map: arrows(),
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
    }),
  );
  private atlas: CanvasTexture | null = null;

  constructor() {
    super();
    const card = new PlaneGeometry(1, 1);
    Object.assign(this.cards.geometry, { index: card.index, attributes: card.attributes });
    this.cards.geometry.setAttribute("seat", this.seats);
    this.cards.frustumCulled = false;
    this.cards.renderOrder = 1;
    this.add(this.arrows, this.cards);
    this.visible = false;
  }

  seat(seating: CardLayout | null): void {
    this.visible = seating !== null && seating.names.length > 1;
    if (!seating) return;
    const { names, onTurn, clockwise, mine } = seating;
    this.arrows.scale.x = clockwise ? 1 : -1;
    this.atlas?.dispose();
    this.atlas = painted(CARD_WIDTH, CARD_HEIGHT * MAX_PLAYERS, (pen) => {
      names.forEach((name, seat) => {
        const half = drawCard(pen, name, seat, seat === onTurn) / CARD_WIDTH;
        const angle = Math.PI / 4 - bearing(seat - mine, names.length);
        this.seats.setXYZW(seat, RADIUS * Math.sin(angle), RADIUS * Math.cos(angle), seat, half);
      });
    });
    this.atlas.colorSpace = "";
    this.atlas.premultiplyAlpha = true;
    this.cards.material.uniforms.atlas = { value: this.atlas };
    this.cards.geometry.instanceCount = names.length;
    this.seats.needsUpdate = true;
  }

  /** The cards grow as the camera steps back, so that the names stay readable. */
  fit(pixelsPerCm: number): void {
    const most = this.cards.geometry.instanceCount > 6 ? 1.25 : 1.9;
    this.cards.material.uniforms.grown = { value: MathUtils.clamp(16 / pixelsPerCm, 1, most) };
  }
}

/** Clockwise from the camera's first place. Nobody sits where the tower would hide their name. */
function bearing(seat: number, seats: number): number {
  const half = (seats - 1) / 2;
  const step = Math.min((2 * Math.PI) / seats, FURTHEST / half);
  return (MathUtils.euclideanModulo(seat + Math.ceil(half), seats) - half) * step;
}

/** Returns half of the card's width. */
function drawCard(pen: Pen, name: string, row: number, onTurn: boolean): number {
  pen.font = `700 46px ${getComputedStyle(document.body).fontFamily}`;
  const width = Math.min(CARD_WIDTH - 8, pen.measureText(name).width + 60);
  const top = row * CARD_HEIGHT;
  pen.fillStyle = onTurn ? "#ffd84d" : "#1a2747e0";
  pen.beginPath();
  pen.roundRect((CARD_WIDTH - width) / 2, top + 8, width, CARD_HEIGHT - 16, 40);
  pen.fill();
  pen.fillStyle = onTurn ? "#1a1a2e" : "#fff";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(name, CARD_WIDTH / 2, top + CARD_HEIGHT / 2 + 2, width - 40);
  return width / 2;
}

function cardMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { atlas: { value: null }, grown: { value: 1 } },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    vertexShader: `
      attribute vec4 seat;
      varying vec2 spot;
      uniform float grown;
      void main() {
        vec2 size = vec2(6.4, 1.6) * grown;
        spot = vec2(uv.x, (${MAX_PLAYERS - 1}.0 - seat.z + uv.y) / ${MAX_PLAYERS}.0);
        vec4 centre = modelViewMatrix * vec4(seat.x, 0.9 * grown, seat.y, 1.0);
        // A card that would leave a narrow screen stays at its edge.
        float edge = -centre.z / projectionMatrix[0][0] - size.x * seat.w - 0.2;
        float middle = -centre.z * projectionMatrix[2][0] / projectionMatrix[0][0];
        centre.x = clamp(centre.x, middle - edge, middle + edge);
        gl_Position = projectionMatrix * (centre + vec4(position.xy * size, 0.0, 0.0));
      }`,
    fragmentShader: `
      uniform sampler2D atlas;
      varying vec2 spot;
      void main() { gl_FragColor = texture2D(atlas, spot); }`,
  });
}

function arrows(): CanvasTexture {
  return painted(512, 512, (pen) => {
    pen.translate(256, 256);
    pen.strokeStyle = "#fff6e0b0";
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = 8;
    for (let arrow = 0; arrow < 6; arrow++) {
      pen.rotate(Math.PI / 3);
      pen.beginPath();
      pen.arc(0, 0, 228, -0.7, 0);
      pen.moveTo(210, -24);
      pen.lineTo(228, 0);
      pen.lineTo(244, -26);
      pen.stroke();
    }
  });
}
