// The ring on the table that shows the direction of play.

import { DoubleSide, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import { painted } from "./textures";

export class DirectionArrows extends Mesh<RingGeometry, MeshBasicMaterial> {
  constructor() {
    const map = painted(512, 512, (pen) => {
      pen.translate(256, 256);
      pen.strokeStyle = "#fff6e0c0";
      pen.lineCap = pen.lineJoin = "round";
      pen.lineWidth = 9;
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
    super(
      new RingGeometry(7.4, 9.4, 48).rotateX(-Math.PI / 2).translate(0, 0.03, 0),
      new MeshBasicMaterial({ map, transparent: true, depthWrite: false, side: DoubleSide }),
    );
    this.visible = false;
  }

  /** Null hides them. */
  point(clockwise: boolean | null): void {
    this.visible = clockwise !== null;
    this.scale.x = clockwise ? 1 : -1;
  }
}
