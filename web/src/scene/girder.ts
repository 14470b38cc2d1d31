// A block's shape: a bevelled girder, and the plates at its ends that carry its face.

import { BufferGeometry, ExtrudeGeometry, Path, PlaneGeometry, Shape, Vector2 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { HEIGHT, LENGTH, WIDTH } from "./motion";

const BEVEL = 0.09;

export function girderGeometry(): BufferGeometry {
  const [x, y, cut] = [LENGTH / 2 - BEVEL, HEIGHT / 2 - BEVEL, 0.05];
  const corners: [number, number][] = [
    [-x + cut, -y],
    [x - cut, -y],
    [x, -y + cut],
    [x, y - cut],
    [x - cut, y],
    [-x + cut, y],
    [-x, y - cut],
    [-x, -y + cut],
  ];
  const side = new Shape(corners.map(([a, b]) => new Vector2(a, b)));
  for (let index = -2; index <= 2; index++) {
    const [centre, up] = [index * 1.2, index % 2 ? -0.47 : 0.47];
    const window = [
      [-0.88, -up],
      [0.88, -up],
      [0.07, up],
      [-0.07, up],
    ] as const;
    side.holes.push(new Path(window.map(([a, b]) => new Vector2(centre + a, b))));
  }
  const depth = WIDTH - 2 * BEVEL;
  return new ExtrudeGeometry(side, {
    depth,
    bevelSize: BEVEL,
    bevelThickness: BEVEL,
    bevelSegments: 2,
  }).translate(0, 0, -depth / 2);
}

export function plateGeometry(): BufferGeometry {
  const ends = [1, -1].map((way) =>
    new PlaneGeometry(WIDTH - BEVEL, HEIGHT - BEVEL)
      .translate(0, 0, LENGTH / 2 + 0.015)
      .rotateY((way * Math.PI) / 2),
  );
  return mergeGeometries(ends) ?? new BufferGeometry();
}
