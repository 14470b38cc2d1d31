// A 3D picture of a tower on a table. It draws only when something has changed.

import { Scene, type Vector3, WebGLRenderer } from "three";
import { listenTo } from "../platform/events";
import { MEASURES } from "../protocol/constants";
import { POSE, type Poses } from "../protocol/poses";
import type { Measures } from "../protocol/types";
import { disposeOf } from "./dispose";
import type { Dressing } from "./dressing";
import { DirectionArrows } from "./objects/arrows";
import { BlockMeshes } from "./objects/blocks";
import { daylight, Lamps, WoodenTable } from "./objects/furniture";
import { Markers } from "./objects/markers";
import { Tray } from "./objects/tray";
import { Orbit } from "./orbit";
import { Picker } from "./picking";
import { centreOf, type PoseSource } from "./poses";
import { alike, type Detail, hasGraphicsChip, type PictureSetting, Quality } from "./quality";

/** In ms: how soon a frame follows another to count as motion, and how long until it is still. */
const [IN_A_ROW, STILL] = [30, 450];

interface Slide {
  block: number;
  by: Vector3;
}

export class TowerView {
  /** Null without WebGL. */
  readonly renderer: WebGLRenderer | null;
  /** False without WebGL, and while its context is lost. */
  working: boolean;
  /** Counts the frames drawn. */
  drawn = 0;
  /** Called when `working` or `drawn` has changed. */
  onChange = () => {};
  readonly orbit = new Orbit();
  readonly picker = new Picker(this.orbit.camera);
  readonly quality: Quality;
  blocks = new BlockMeshes(MEASURES);
  markers = new Markers(MEASURES);
  readonly arrows = new DirectionArrows();
  tray = new Tray(MEASURES);
  dressing: Dressing = {};
  /** As last drawn. */
  poses: Poses = new Float32Array();
  private readonly scene = new Scene();
  private readonly lamps = new Lamps();
  private readonly table = new WoodenTable();
  private detail: Detail | null = null;
  private polish = 0;
  private motion: PoseSource | null = null;
  private prediction: PoseSource | null = null;
  private slid: Slide | null = null;
  private pending = 0;
  private disposed = false;
  private readonly stopListening: () => void;
  private drawnAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private picture: PictureSetting,
  ) {
    this.renderer = openRenderer(canvas, picture);
    this.working = this.renderer !== null;
    this.quality = new Quality(this.renderer?.getContextAttributes()?.antialias ?? false);
    this.scene.add(this.table, daylight(), this.lamps);
    this.scene.add(this.blocks, this.markers, this.arrows, this.tray);
    const noteContext = ({ type }: Event) => {
      this.working = type === "webglcontextrestored";
      this.onChange();
      if (this.working) this.redraw();
    };
    this.stopListening = listenTo(
      canvas,
      ["webglcontextlost", "webglcontextrestored"],
      noteContext,
    );
  }

  get measures(): Measures {
    return this.picker.measures;
  }

  dispose(): void {
    this.disposed = true;
    this.stopListening();
    cancelAnimationFrame(this.pending);
    clearTimeout(this.polish);
    disposeOf(this.scene);
    this.renderer?.dispose();
  }

  setPicture(picture: PictureSetting): void {
    this.picture = picture;
    this.redraw();
  }

  show(kinds: string[], motion: PoseSource, measures: Measures = MEASURES): void {
    this.resizeBlocks(measures);
    this.motion = motion;
    this.prediction = null;
    this.poses = new Float32Array(kinds.length * POSE);
    this.blocks.deal(kinds);
    this.arrows.point(null);
    this.orbit.zoomOut();
    this.markers.mark({ outlined: null, alarmed: false, spots: [] });
    this.redraw();
  }

  dress(dressing: Dressing): void {
    this.dressing = dressing;
    this.blocks.dress(dressing);
    this.table.dress(dressing);
    this.redraw();
  }

  /** Draw one block away from where it lies, for a pull that the server does not know of. */
  slide(slide: Slide | null): void {
    this.slid = slide;
    this.redraw();
  }

  /** Let `prediction` amend the poses of each frame. */
  predict(prediction: PoseSource): void {
    this.prediction = prediction;
    this.redraw();
  }

  fit(window: DOMRect): void {
    const screen = this.canvas.getBoundingClientRect();
    if (!screen.height || !window.height || !window.width) return;
    const resized =
      screen.width !== this.picker.screen.width || screen.height !== this.picker.screen.height;
    this.picker.screen = screen;
    this.orbit.fit(screen, window);
    if (resized) this.detail = null;
    this.redraw();
  }

  redraw(): void {
    if (this.pending || this.disposed) return;
    clearTimeout(this.polish);
    const inARow = performance.now() - this.drawnAt < IN_A_ROW;
    this.pending = requestAnimationFrame(() => this.advance(performance.now(), inARow));
  }

  private resizeBlocks(measures: Measures): void {
    const sizes = ["length", "width", "height"] as const;
    if (sizes.every((size) => measures[size] === this.measures[size])) return;
    for (const old of [this.blocks, this.markers, this.tray]) disposeOf(old);
    this.picker.measures = measures;
    this.blocks = new BlockMeshes(measures);
    this.blocks.dress(this.dressing);
    this.markers = new Markers(measures);
    this.tray = new Tray(measures);
    this.scene.add(this.blocks, this.markers, this.tray);
    this.detail = null;
  }

  private advance(now: number, inARow: boolean): void {
    const gap = inARow ? now - this.drawnAt : 16;
    if (inARow && this.working) this.quality.note(gap);
    this.pending = 0;
    const moving = [
      this.motion?.sample(now, this.poses),
      this.prediction?.sample(now, this.poses),
      this.tray.animate(now, this.poses),
      this.orbit.update(gap / 1000),
    ].some(Boolean);
    if (this.slid) {
      const { block, by } = this.slid;
      centreOf(this.poses, block)
        .add(by)
        .toArray(this.poses, block * POSE);
    }
    this.blocks.place(this.poses);
    this.markers.place(this.poses);
    this.lamps.rotation.y = this.orbit.azimuth;
    this.draw(this.quality.detail(this.picture, true));
    this.drawnAt = performance.now();
    const best = this.quality.detail(this.picture, false);
    if (moving) this.redraw();
    else if (!this.pending && !alike(best, this.detail)) {
      this.polish = setTimeout(() => this.draw(best), STILL);
    }
  }

  private draw(detail: Detail): void {
    if (!alike(detail, this.detail)) {
      const { width, height } = this.picker.screen;
      this.detail = detail;
      this.lamps.key.castShadow = detail.rich;
      this.blocks.enrich(detail.rich);
      this.table.enrich(detail.rich);
      this.renderer?.setDrawingBufferSize(width, height, detail.pixels);
    }
    this.renderer?.render(this.scene, this.orbit.camera);
    this.drawn++;
    this.onChange();
  }
}

function openRenderer(canvas: HTMLCanvasElement, picture: PictureSetting): WebGLRenderer | null {
  const antialias = picture !== "fast" && hasGraphicsChip();
  const context = canvas.getContext("webgl2", { antialias });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.shadowMap.enabled = true;
  return renderer;
}
