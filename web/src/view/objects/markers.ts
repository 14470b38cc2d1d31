// What points things out: the outline of the block in hand, its track, and the free slots.

import {
  BackSide,
  BoxGeometry,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  type Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { SLOTS } from "../../protocol/constants";
import type { Poses } from "../../protocol/poses";
import type { Measures } from "../../protocol/types";
import { matrixOf } from "../poses";

export interface Marking {
  outlined: number | null;
  alarmed: boolean;
  /** The mover's. */
  colour?: string;
  spots: number[][];
}

export class Markers extends Group {
  private outlined: number | null = null;
  private readonly outline;
  private readonly ghosts;
  private readonly track = new Mesh(
    mergedDashes(),
    new MeshBasicMaterial({ transparent: true, opacity: 0.75, depthWrite: false }),
  );

  constructor({ length, width, height }: Measures) {
    super();
    this.outline = new Mesh(
      new BoxGeometry(length + 0.3, height + 0.3, width + 0.3),
      new MeshBasicMaterial({ side: BackSide }),
    );
    const sheen = new Mesh(
      new BoxGeometry(length + 0.1, height + 0.02, width + 0.1),
      new MeshBasicMaterial({ transparent: true, opacity: 0.1, depthWrite: false }),
    );
    this.ghosts = new InstancedMesh(
      new BoxGeometry(length, 0.25, width - 0.35).translate(0, 0.15 - height / 2, 0),
      new MeshBasicMaterial({ transparent: true, opacity: 0.6, depthWrite: false }),
      SLOTS.length,
    );
    this.outline.matrixAutoUpdate = this.ghosts.frustumCulled = this.track.visible = false;
    this.outline.add(sheen);
    this.add(this.outline, this.ghosts, this.track);
    this.mark({ outlined: null, alarmed: false, spots: [] });
  }

  mark({ outlined, alarmed, colour, spots }: Marking): void {
    this.outlined = outlined;
    this.outline.visible = outlined !== null;
    this.outline.material.color.set(alarmed ? "#ff3b1a" : (colour ?? "#fff"));
    this.ghosts.count = spots.length;
    this.ghosts.visible = spots.length > 0;
    spots.forEach((spot, index) => {
      this.ghosts.setMatrixAt(index, matrixOf(spot, 0));
    });
    this.ghosts.instanceMatrix.needsUpdate = true;
  }

  /** Show the line along which a block is being drawn. */
  showTrack(line: { from: Vector3; along: Vector3 } | null): void {
    this.track.visible = line !== null;
    if (!line) return;
    this.track.position.copy(line.from);
    this.track.rotation.y = Math.atan2(-line.along.z, line.along.x);
  }

  place(poses: Poses): void {
    if (this.outlined === null) return;
    matrixOf(poses, this.outlined, this.outline.matrix);
    this.outline.matrixWorldNeedsUpdate = true;
  }
}

function mergedDashes() {
  const dashes = Array.from({ length: 29 }, (_, index) =>
    new BoxGeometry(0.5, 0.1, 0.1).translate(index - 14, 0, 0),
  );
  return mergeGeometries(dashes);
}
