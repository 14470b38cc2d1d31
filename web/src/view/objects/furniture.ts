// The wooden table and the light on it.

import {
  CircleGeometry,
  CylinderGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { disposeOfMaterial } from "../dispose";
import type { Dressing } from "../dressing";
import { seededRandom } from "../random";
import { painted } from "./textures";

export const TABLE_RADIUS = 45;

export class WoodenTable extends Group {
  private readonly lit = new MeshLambertMaterial({ map: wood() });
  private readonly plain = new MeshBasicMaterial({ map: this.lit.map });
  private readonly top = new Mesh<CircleGeometry, Material>(
    new CircleGeometry(TABLE_RADIUS, 96).rotateX(-Math.PI / 2),
  );

  constructor() {
    super();
    this.top.receiveShadow = true;
    this.top.renderOrder = -2;
    this.dress({});
    const rimAndLeg = new Mesh(
      mergeGeometries([
        new CylinderGeometry(TABLE_RADIUS, TABLE_RADIUS - 0.6, 2.5, 96, 1, true).translate(
          0,
          -1.25,
          0,
        ),
        new CylinderGeometry(6, 9, 74, 24, 1, true).translate(0, -38, 0),
      ]),
      new MeshBasicMaterial({ color: 0x2d1a10 }),
    );
    this.add(this.top, rimAndLeg);
  }

  dispose(): void {
    for (const material of [this.lit, this.plain]) disposeOfMaterial(material);
  }

  dress({ table = [1, 1, 1] }: Dressing): void {
    this.plain.color.copy(this.lit.color.setRGB(...table)).multiplyScalar(1.12);
  }

  enrich(rich: boolean): void {
    this.top.material = rich ? this.lit : this.plain;
  }
}

/** Turned with the camera, so that the side in view is never the dark one. */
export class Lamps extends Group {
  readonly key = new DirectionalLight(0xfff6ea, 2.1);

  constructor() {
    super();
    this.key.position.set(-26, 62, 44);
    this.key.castShadow = true;
    this.key.shadow.mapSize.set(1024, 1024);
    this.key.shadow.radius = 3;
    this.key.shadow.intensity = 0.8;
    this.key.shadow.normalBias = 0.12;
    Object.assign(this.key.shadow.camera, { left: -32, right: 32, top: 40, bottom: -26, far: 140 });
    const fill = new DirectionalLight(0xf0f4ff, 1.15);
    fill.position.set(50, 14, 30);
    this.add(this.key, fill);
  }
}

export const daylight = () => new HemisphereLight(0xffffff, 0xd8c4b0, 1.75);

function wood() {
  const [size, next] = [1024, seededRandom(7)];
  return painted(size, size, (pen) => {
    for (let plank = 0; plank < 7; plank++) {
      const [top, height] = [(plank * size) / 7, size / 7];
      pen.fillStyle = `hsl(${28 + next() * 3} 52% ${46 + next() * 5}%)`;
      pen.fillRect(0, top, size, height + 1);
      for (let line = 0; line < 70; line++) {
        const [y, bend] = [top + next() * height, () => (next() - 0.5) * 18];
        pen.strokeStyle = next() < 0.65 ? "#5c341414" : "#ffe0b018";
        pen.lineWidth = 0.6 + next() * 2.4;
        pen.beginPath();
        pen.moveTo(0, y);
        pen.bezierCurveTo(size / 3, y + bend(), (2 * size) / 3, y + bend(), size, y + bend() / 3);
        pen.stroke();
      }
      pen.fillStyle = "#3a1e0a44";
      pen.fillRect(0, top, size, 1.2);
    }
    // A pool of lamplight, painted in.
    const pool = pen.createRadialGradient(size / 2, size / 2, 90, size / 2, size / 2, size / 2);
    pool.addColorStop(0, "#2a102000");
    pool.addColorStop(1, "#2a1020a0");
    pen.fillStyle = pool;
    pen.fillRect(0, 0, size, size);
    // The shade round the tower's foot, which grounds it on a device that draws no shadows.
    const shade = pen.createRadialGradient(size / 2, size / 2, 35, size / 2, size / 2, 88);
    shade.addColorStop(0, "#1a0c0460");
    shade.addColorStop(1, "#1a0c0400");
    pen.fillStyle = shade;
    pen.fillRect(0, 0, size, size);
  });
}
