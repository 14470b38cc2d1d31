// The loading tray: blocks drop into it askew, it squares them, and it slides away.

import { BoxGeometry, MathUtils, Mesh, MeshPhongMaterial, Quaternion, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { prefersReducedMotion } from "../../platform/reducedMotion";
import { POSE, type Poses } from "../../protocol/poses";
import type { Measures } from "../../protocol/types";
import { seededRandom } from "../random";

const [LOADING, DROP, SQUARING, SLIDING] = [1100, 260, 350, 800];
const LEVELS = 15;
const UP = new Vector3(0, 1, 0);

export class Tray extends Mesh<BoxGeometry, MeshPhongMaterial> {
  private loaded = 0;
  private lifted = Number.NEGATIVE_INFINITY;

  constructor({ height }: Measures) {
    const tall = (LEVELS + 0.6) * height;
    const walls = [
      new BoxGeometry(10.4, tall, 0.35).translate(0.9, tall / 2, -4.15),
      new BoxGeometry(0.35, tall, 10.1).translate(-4.15, tall / 2, 1.05),
      new BoxGeometry(0.35, tall, 1.2).translate(5.95, tall / 2, -3.4),
      new BoxGeometry(1.2, tall, 0.35).translate(-3.4, tall / 2, 5.95),
    ];
    super(
      mergeGeometries(walls) as BoxGeometry,
      new MeshPhongMaterial({ color: 0xdfe8f5, shininess: 60, transparent: true }),
    );
    this.castShadow = this.receiveShadow = true;
    this.visible = false;
  }

  load(now: number): void {
    this.loaded = prefersReducedMotion() ? Number.NEGATIVE_INFINITY : now;
    this.lifted = Number.POSITIVE_INFINITY;
  }

  lift(now: number): void {
    this.lifted = Math.min(this.lifted, prefersReducedMotion() ? Number.NEGATIVE_INFINITY : now);
  }

  putAway(): void {
    this.lifted = Number.NEGATIVE_INFINITY;
  }

  /** Move the tray, and the blocks in it. True while either is on its way. */
  animate(now: number, poses: Poses): boolean {
    const since = now - this.lifted;
    this.visible = since < SQUARING + SLIDING;
    if (!this.visible) return false;
    const askew = 1 - MathUtils.smoothstep(since, 0, SQUARING);
    const away = MathUtils.smoothstep(since, SQUARING, SQUARING + SLIDING);
    const back = 0.3 * askew + 22 * away;
    this.position.set(-back, 0, -back);
    this.material.opacity = 1 - away ** 2;
    const [blocks, next] = [poses.length / POSE, seededRandom(11)];
    this.scale.y = (Math.ceil(blocks / 3) + 0.6) / (LEVELS + 0.6);
    for (let block = 0; block < blocks; block++) {
      const falling = 1 - (now - this.loaded - (LOADING * block) / blocks) / DROP;
      // A block whose turn has not come waits out of sight.
      const above =
        falling > 1 ? 5000 : 7 * Math.max(0, 1 - (1 - falling) ** 2) * Number(falling > 0);
      const centre = new Vector3().fromArray(poses, block * POSE);
      const turn = new Quaternion().fromArray(poses, block * POSE + 3);
      centre.add(new Vector3((next() - 0.35) * 0.6 * askew, above, (next() - 0.35) * 0.6 * askew));
      turn.multiply(new Quaternion().setFromAxisAngle(UP, (next() - 0.5) * 0.07 * askew));
      poses.set([...centre, ...turn], block * POSE);
    }
    return since > 0 || now - this.loaded < LOADING + DROP;
  }
}
