// What sets blocks on the table: their reflection in its varnish, and the shade where they touch it.

import {
  BackSide,
  BoxGeometry,
  CustomBlending,
  DoubleSide,
  GreaterDepth,
  InstancedMesh,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
} from "three";
import { MAX_BLOCKS } from "../../protocol/constants";
import type { Measures } from "../../protocol/types";

/** Drawn after the table and before all else, and only where it lies behind the table's top. */
export function reflections({ length, width, height }: Measures): InstancedMesh {
  const material = new ShaderMaterial({
    blending: CustomBlending,
    blendSrcAlpha: OneFactor,
    depthFunc: GreaterDepth,
    depthWrite: false,
    side: BackSide,
    vertexShader: `
      varying vec3 paint;
      varying float above;
      void main() {
        vec4 place = instanceMatrix * vec4(position, 1.0);
        paint = pow(instanceColor, vec3(0.4545)) * (0.75 + 0.2 * abs(normal.x));
        above = place.y;
        gl_Position = projectionMatrix * modelViewMatrix * (place * vec4(1.0, -1.0, 1.0, 1.0));
      }`,
    fragmentShader: `
      varying vec3 paint;
      varying float above;
      void main() {
        float left = clamp(1.0 - above / 7.0, 0.0, 1.0) * step(-0.1, above);
        gl_FragColor = vec4(paint, 0.26 * left * left);
      }`,
  });
  const box = new BoxGeometry(length - 0.1, height - 0.1, width - 0.1);
  return Object.assign(new InstancedMesh(box, material, MAX_BLOCKS), { renderOrder: -1 });
}

export function contactShadows({ length, width }: Measures): InstancedMesh {
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    vertexShader: `
      varying vec2 spot;
      varying float dark;
      void main() {
        vec4 place = instanceMatrix * vec4(position, 1.0);
        float above = instanceMatrix[3].y;
        spot = position.xz;
        dark = 0.55 * (1.0 - smoothstep(1.0, 2.6, above)) * step(0.0, above);
        place.y = 0.02;
        gl_Position = dark > 0.0 ? projectionMatrix * modelViewMatrix * place : vec4(2.0, 2.0, 2.0, 1.0);
      }`,
    fragmentShader: `
      varying vec2 spot;
      varying float dark;
      void main() {
        float off = length(max(abs(spot) - vec2(${(length / 2 - 0.2).toFixed(2)}, ${(width / 2 - 0.2).toFixed(2)}), 0.0));
        float near = max(0.0, 1.0 - off / 1.4);
        gl_FragColor = vec4(0.08, 0.03, 0.02, dark * near * near);
      }`,
  });
  const patch = new PlaneGeometry(length + 2.4, width + 2.4).rotateX(-Math.PI / 2);
  return new InstancedMesh(patch, material, MAX_BLOCKS);
}
