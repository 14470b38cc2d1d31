// A block's shape: a bevelled girder, and the plates at its ends that carry its face.

import {
  BufferAttribute,
  BufferGeometry,
  ExtrudeGeometry,
  Path,
  PlaneGeometry,
  Shape,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import type { Measures } from "../../protocol/types";

const BEVEL = 0.11;

export function girderGeometry(measures: Measures, bevelSegments: number): BufferGeometry {
  const { length, width, height } = measures;
  const [x, y, cut] = [length / 2 - BEVEL, height / 2 - BEVEL, 0.04];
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
  const depth = width - 2 * BEVEL;
  const girder = new ExtrudeGeometry(side, {
    depth,
    bevelSize: BEVEL,
    bevelThickness: BEVEL,
    bevelSegments,
  }).translate(0, 0, -depth / 2);
  return mergeVertices(girder.deleteAttribute("uv").setAttribute("color", shading(girder)));
}

/** Little light reaches the seams between blocks, or the inside of a girder. */
function shading(girder: BufferGeometry): BufferAttribute {
  const { position, normal } = girder.attributes;
  const shades = new BufferAttribute(new Float32Array(3 * (position?.count ?? 0)), 3);
  for (let at = 0; position && normal && at < position.count; at++) {
    const point = new Vector3().fromBufferAttribute(position, at);
    const facing = Math.max(...[...new Vector3().fromBufferAttribute(normal, at)].map(Math.abs));
    const inside = Math.abs(point.x) < 3.45 && Math.abs(point.y) < 0.6 && Math.abs(point.z) < 1.2;
    const rounded = facing < 0.97;
    const shade = inside ? 0.42 : rounded ? 0.62 : 0.97 + 0.12 * point.y;
    shades.setXYZ(at, shade, shade, shade);
  }
  return shades;
}

export function plateGeometry({ length, width, height }: Measures): BufferGeometry {
  const ends = [1, -1].map((way) =>
    new PlaneGeometry(width - BEVEL, height - BEVEL)
      .translate(0, 0, length / 2 + 0.015)
      .rotateY((way * Math.PI) / 2),
  );
  return mergeGeometries(ends) ?? new BufferGeometry();
}
