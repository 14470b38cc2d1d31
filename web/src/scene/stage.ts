// The one 3D scene behind every screen. It draws only when something has changed.

import { effect, signal } from "@preact/signals";
import { Scene, WebGLRenderer } from "three";
import { POSE, type Poses } from "../net/frames";
import { Blocks } from "./blocks";
import { daylight, Lamps, woodenTable } from "./furniture";
import { Marks } from "./marks";
import type { Motion } from "./motion";
import { Orbit } from "./orbit";
import { Picker } from "./picking";
import { Places } from "./places";
import { alwaysBest, Quality } from "./quality";
import { Tray } from "./tray";

class Stage {
  readonly canvas = document.createElement("canvas");
  readonly renderer = openRenderer(this.canvas);
  /** False without WebGL, and while its context is lost. */
  readonly working = signal(this.renderer !== null);
  /** Counts the frames drawn. */
  readonly drawn = signal(0);
  readonly orbit = new Orbit();
  readonly picker = new Picker(this.orbit.camera);
  readonly quality = new Quality();
  readonly blocks = new Blocks();
  readonly marks = new Marks();
  readonly places = new Places();
  readonly tray = new Tray();
  /** As last drawn. */
  poses: Poses = new Float32Array();
  private readonly scene = new Scene();
  private readonly lamps = new Lamps();
  private motion: Motion | null = null;
  private pending = false;
  private previous: number | null = null;

  constructor() {
    this.canvas.className = "scene";
    this.canvas.ariaHidden = "true";
    this.scene.add(woodenTable(), daylight(), this.lamps);
    this.scene.add(this.blocks, this.marks, this.places, this.tray);
    this.canvas.addEventListener("webglcontextlost", () => {
      this.working.value = false;
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.working.value = true;
      this.redraw();
    });
    effect(() => {
      alwaysBest.value;
      this.applyQuality();
    });
  }

  show(kinds: string[], motion: Motion | null): void {
    this.motion = motion;
    this.poses = new Float32Array(kinds.length * POSE);
    this.blocks.deal(kinds);
    this.marks.mark({ outlined: null, alarmed: false, spots: [] });
    this.redraw();
  }

  fit(window: DOMRect): void {
    const screen = this.canvas.getBoundingClientRect();
    if (!screen.height || !window.height || !window.width) return;
    const resized =
      screen.width !== this.picker.screen.width || screen.height !== this.picker.screen.height;
    this.picker.screen = screen;
    this.orbit.fit(screen, window);
    if (resized) this.applyQuality();
    this.redraw();
  }

  redraw(): void {
    if (this.pending) return;
    this.pending = true;
    requestAnimationFrame(() => this.draw(performance.now()));
  }

  private draw(now: number): void {
    const gap = this.previous === null ? null : now - this.previous;
    if (gap !== null && this.working.peek() && this.quality.note(gap)) this.applyQuality();
    this.pending = false;
    const moving = [
      this.motion?.sample(now, this.poses),
      this.tray.animate(now, this.poses),
      this.orbit.update((gap ?? 16) / 1000),
    ].some(Boolean);
    this.blocks.place(this.poses);
    this.marks.place(this.poses);
    this.lamps.rotation.y = this.orbit.azimuth;
    this.renderer?.render(this.scene, this.orbit.camera);
    this.drawn.value++;
    this.previous = moving ? now : null;
    if (moving) this.redraw();
  }

  private applyQuality(): void {
    const { pixels, shadows } = this.quality.settings;
    const { width, height } = this.picker.screen;
    this.lamps.key.castShadow = shadows;
    this.renderer?.setDrawingBufferSize(width, height, pixels);
    this.redraw();
  }
}

function openRenderer(canvas: HTMLCanvasElement): WebGLRenderer | null {
  const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  renderer.shadowMap.enabled = true;
  return renderer;
}

export const stage = new Stage();
