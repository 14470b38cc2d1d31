// The one 3D scene behind every screen. It draws only when something has changed.

import { effect, signal } from "@preact/signals";
import { Scene, type Vector3, WebGLRenderer } from "three";
import { POSE, type Poses } from "../net/frames";
import { Blocks } from "./blocks";
import { daylight, Lamps, WoodenTable } from "./furniture";
import { Marks } from "./marks";
import type { Motion } from "./motion";
import { Orbit } from "./orbit";
import { centreOf, Picker } from "./picking";
import { Places } from "./places";
import { alike, type Detail, hasGraphicsChip, picture, Quality } from "./quality";
import { Tray } from "./tray";

/** In ms: how soon a frame follows another to count as motion, and how long until it is still. */
const [IN_A_ROW, STILL] = [30, 450];

interface Slide {
  block: number;
  by: Vector3;
}

class Stage {
  readonly canvas = document.createElement("canvas");
  readonly renderer = openRenderer(this.canvas);
  /** False without WebGL, and while its context is lost. */
  readonly working = signal(this.renderer !== null);
  /** Counts the frames drawn. */
  readonly drawn = signal(0);
  readonly orbit = new Orbit();
  readonly picker = new Picker(this.orbit.camera);
  readonly quality = new Quality(this.renderer?.getContextAttributes()?.antialias ?? false);
  readonly blocks = new Blocks();
  readonly marks = new Marks();
  readonly places = new Places();
  readonly tray = new Tray();
  /** As last drawn. */
  poses: Poses = new Float32Array();
  private readonly scene = new Scene();
  private readonly lamps = new Lamps();
  private readonly table = new WoodenTable();
  private detail: Detail | null = null;
  private polish = 0;
  private motion: Motion | null = null;
  private slid: Slide | null = null;
  private pending = false;
  private drawnAt = Number.NEGATIVE_INFINITY;

  constructor() {
    this.canvas.className = "scene";
    this.canvas.ariaHidden = "true";
    this.scene.add(this.table, daylight(), this.lamps);
    this.scene.add(this.blocks, this.marks, this.places, this.tray);
    this.canvas.addEventListener("webglcontextlost", () => {
      this.working.value = false;
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.working.value = true;
      this.redraw();
    });
    effect(() => {
      picture.value;
      this.redraw();
    });
  }

  show(kinds: string[], motion: Motion | null): void {
    this.motion = motion;
    this.poses = new Float32Array(kinds.length * POSE);
    this.blocks.deal(kinds);
    this.orbit.zoomOut();
    this.marks.mark({ outlined: null, alarmed: false, spots: [] });
    this.redraw();
  }

  /** Draw one block away from where it lies, for a pull that the server does not know of. */
  slide(slide: Slide | null): void {
    this.slid = slide;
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
    if (this.pending) return;
    this.pending = true;
    clearTimeout(this.polish);
    const inARow = performance.now() - this.drawnAt < IN_A_ROW;
    requestAnimationFrame(() => this.advance(performance.now(), inARow));
  }

  private advance(now: number, inARow: boolean): void {
    const gap = inARow ? now - this.drawnAt : 16;
    if (inARow && this.working.peek()) this.quality.note(gap);
    this.pending = false;
    const moving = [
      this.motion?.sample(now, this.poses),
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
    this.marks.place(this.poses);
    this.places.fit(this.orbit.pixelsPerCm);
    this.lamps.rotation.y = this.orbit.azimuth;
    this.draw(this.quality.detail(true));
    this.drawnAt = performance.now();
    const best = this.quality.detail(false);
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
    this.drawn.value++;
  }
}

function openRenderer(canvas: HTMLCanvasElement): WebGLRenderer | null {
  const antialias = picture.peek() !== "fast" && hasGraphicsChip();
  const context = canvas.getContext("webgl2", { antialias });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.shadowMap.enabled = true;
  return renderer;
}

export const stage = new Stage();
