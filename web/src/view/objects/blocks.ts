// Every block of the tower in a few draw calls.

import {
  AddOperation,
  Color,
  EquirectangularReflectionMapping,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshPhongMaterial,
  ShaderMaterial,
} from "three";
import { COLOURS, MAX_BLOCKS } from "../../protocol/constants";
import type { Poses } from "../../protocol/poses";
import type { Measures } from "../../protocol/types";
import { marksOf, PAINT } from "../blockArt";
import { disposeOfMaterial } from "../dispose";
import type { Dressing } from "../dressing";
import { matrixOf } from "../poses";
import { girderGeometry, plateGeometry } from "./girder";
import { contactShadows, reflections } from "./grounding";
import { type Pen, painted } from "./textures";

const KINDS = [...COLOURS.flatMap((colour) => [..."1234DRS"].map((face) => colour + face)), "W"];
const [COLUMNS, ROWS, FRAME_CELL] = [6, 5, 29];
const LIGHTS = {
  none: [0, 0, 0],
  match: [1, 1, 1],
  loose: [0.55, 1, 0.7],
  snug: [1, 0.87, 0.4],
  tight: [1, 0.5, 0.42],
  fatal: [1, 0.5, 0.42],
} as const;

export class BlockMeshes extends Group {
  private kinds: string[] = [];
  private dressing: Dressing = {};
  private marking: Parameters<BlockMeshes["highlight"]> = [[]];
  private readonly rich;
  private readonly plain;
  private readonly bodies;
  private readonly plates;
  private readonly mirrored;
  private readonly shades;
  /** For each block: its cell in the atlas, and the colour of the light round its face. */
  private readonly looks = new InstancedBufferAttribute(new Float32Array(MAX_BLOCKS * 4), 4);
  /** For each block: the paint behind its face, and 1 to show that, or -1 to show no face. */
  private readonly inlays = new InstancedBufferAttribute(new Float32Array(MAX_BLOCKS * 4), 4);

  constructor(measures: Measures) {
    super();
    this.rich = { geometry: girderGeometry(measures, 2), material: plastic() };
    this.plain = { geometry: girderGeometry(measures, 1), material: mattPlastic() };
    this.bodies = new InstancedMesh(this.rich.geometry, this.rich.material, MAX_BLOCKS);
    this.plates = new InstancedMesh(plateGeometry(measures), ink(), MAX_BLOCKS);
    this.mirrored = reflections(measures);
    this.shades = contactShadows(measures);
    this.plates.geometry.setAttribute("look", this.looks).setAttribute("inlay", this.inlays);
    this.bodies.castShadow = this.bodies.receiveShadow = true;
    this.bodies.setColorAt(0, new Color());
    this.mirrored.instanceColor = this.bodies.instanceColor;
    for (const mesh of [this.bodies, this.plates, this.mirrored, this.shades]) {
      Object.assign(mesh, { instanceMatrix: this.bodies.instanceMatrix, frustumCulled: false });
      this.add(mesh);
    }
    this.deal([]);
  }

  enrich(rich: boolean): void {
    Object.assign(this.bodies, rich ? this.rich : this.plain);
    this.mirrored.visible = rich;
  }

  dispose(): void {
    for (const { geometry, material } of [this.rich, this.plain]) {
      geometry.dispose();
      disposeOfMaterial(material);
    }
  }

  deal(kinds: string[]): void {
    this.kinds = kinds;
    for (const mesh of this.children) Object.assign(mesh, { count: kinds.length });
    this.highlight([]);
  }

  dress(dressing: Dressing): void {
    this.dressing = dressing;
    this.highlight(...this.marking);
  }

  /** Matches are lit, and have a frame so that they stand out without colour. */
  highlight(matches: number[], feels: Record<number, keyof typeof LIGHTS> = {}): void {
    this.marking = [matches, feels];
    this.kinds.forEach((kind, block) => {
      const match = matches.includes(block);
      const paint = new Color(PAINT[kind.charAt(0)]);
      const finish = this.dressing.finish?.(block);
      const { r, g, b } = paint.clone().convertLinearToSRGB();
      this.inlays.setXYZW(block, r, g, b, finish?.faceless ? -1 : Number(Boolean(finish?.inlay)));
      if (finish) paint.lerp(new Color(finish.colour), finish.share);
      this.bodies.setColorAt(block, match ? paint.multiplyScalar(1.4).addScalar(0.012) : paint);
      const [red, green, blue] = LIGHTS[match ? (feels[block] ?? "match") : "none"];
      this.looks.setXYZW(block, KINDS.indexOf(kind), red, green, blue);
    });
    this.looks.needsUpdate = this.inlays.needsUpdate = true;
    if (this.bodies.instanceColor) this.bodies.instanceColor.needsUpdate = true;
  }

  place(poses: Poses): void {
    const matrix = new Matrix4();
    for (let block = 0; block < this.kinds.length; block++) {
      this.bodies.setMatrixAt(block, matrixOf(poses, block, matrix));
    }
    this.bodies.instanceMatrix.needsUpdate = true;
  }
}

function plastic(): MeshPhongMaterial {
  // A dark room with a few bright windows, for the gloss to reflect.
  const envMap = painted(128, 64, (pen) => {
    pen.fillRect(0, 0, 128, 64);
    for (const [x, y] of [
      [14, 22],
      [46, 40],
      [80, 20],
      [110, 42],
    ] as const) {
      const glow = pen.createRadialGradient(x, y, 3, x, y, 15);
      glow.addColorStop(0, "#fff");
      glow.addColorStop(1, "#fff0");
      pen.fillStyle = glow;
      pen.fillRect(0, 0, 128, 64);
    }
  });
  envMap.mapping = EquirectangularReflectionMapping;
  return new MeshPhongMaterial({
    vertexColors: true,
    shininess: 90,
    specular: 0xbbbbbb,
    envMap,
    combine: AddOperation,
    reflectivity: 0.11,
  });
}

/** Lit at the corners only, which a slow device can manage. */
function mattPlastic(): ShaderMaterial {
  return new ShaderMaterial({
    vertexColors: true,
    vertexShader: `
      varying vec3 paint;
      void main() {
        mat4 toView = modelViewMatrix * instanceMatrix;
        float lit = max(0.0, dot(mat3(toView) * normal, vec3(-0.1, 0.55, 0.83)));
        paint = pow(color * instanceColor * (0.6 + 0.62 * lit) + 0.008, vec3(0.4545));
        gl_Position = projectionMatrix * toView * vec4(position, 1.0);
      }`,
    fragmentShader: `
      varying vec3 paint;
      void main() { gl_FragColor = vec4(paint, 1.0); }`,
  });
}

function ink(): ShaderMaterial {
  const atlas = painted(COLUMNS * 200, ROWS * 120, (pen) => {
    pen.lineCap = pen.lineJoin = "round";
    const cell = (index: number) =>
      pen.setTransform(2, 0, 0, 2, (index % COLUMNS) * 200, Math.floor(index / COLUMNS) * 120);
    KINDS.forEach((kind, index) => {
      cell(index);
      drawMarks(pen, kind);
    });
    cell(FRAME_CELL);
    pen.strokeStyle = "#fff";
    pen.clip(new Path2D("M5 1H95L99 5V55L95 59H5L1 55V5Z"));
    pen.shadowColor = "#fff";
    pen.shadowBlur = 16;
    pen.lineWidth = 6;
    pen.stroke(new Path2D("M8 3.500H92L96.500 8V52L92 56.500H8L3.500 52V8Z"));
  });
  atlas.premultiplyAlpha = true;
  atlas.colorSpace = "";
  atlas.anisotropy = 4;
  return new ShaderMaterial({
    uniforms: { atlas: { value: atlas } },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    vertexShader: `
      attribute vec4 look, inlay;
      varying vec2 face, frame, spot;
      varying vec3 light;
      varying vec4 ground;
      vec2 cell(float index) {
        float row = floor((index + 0.5) / ${COLUMNS}.0);
        vec2 corner = vec2(index - row * ${COLUMNS}.0, ${ROWS - 1}.0 - row);
        return (corner + uv) / vec2(${COLUMNS}.0, ${ROWS}.0);
      }
      void main() {
        face = cell(look.x);
        frame = cell(${FRAME_CELL}.0);
        light = look.yzw;
        spot = uv;
        ground = inlay;
        gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      uniform sampler2D atlas;
      varying vec2 face, frame, spot;
      varying vec3 light;
      varying vec4 ground;
      void main() {
        vec2 inside = step(abs(spot - 0.5), vec2(0.42, 0.38));
        vec4 marks = texture2D(atlas, face) * step(-0.5, ground.a);
        marks += (1.0 - marks.a) * vec4(ground.rgb, 1.0) * step(0.5, ground.a) * inside.x * inside.y;
        gl_FragColor = marks + texture2D(atlas, frame) * vec4(light, 0.8 * max(light.r, light.g));
      }`,
  });
}

function drawMarks(pen: Pen, kind: string): void {
  for (const { path, ink, line, place } of marksOf(kind)) {
    pen.save();
    pen.transform(place[2], 0, 0, place[2], place[0], place[1]);
    pen.fillStyle = pen.strokeStyle = ink;
    pen.lineWidth = line;
    if (line) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
    pen.restore();
  }
}
