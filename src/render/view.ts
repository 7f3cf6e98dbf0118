import { Color, Scene, WebGLRenderer } from 'three';
import type { Frame } from '../race/frame.ts';
import type { World } from '../sim/world.ts';
import { CameraRig, type ScreenPoint } from './camera/rig.ts';
import type { Part } from './compose.ts';
import { disposeTree } from './dispose.ts';
import { lookThrough } from './kit/sight.ts';
import { paneOf } from './panes.ts';
import { Celebration, type Feat } from './parts/celebration.ts';
import { preferences } from './preferences.ts';
import type { Haze, Shot, Stage, StageBuilder } from './stage.ts';

const DEFAULT_HAZE: Haze = { colour: 0x10141c, near: 2000, far: 8000 };

/** Draws a drive on a canvas: one stage, seen through one camera for each shot. */
export class View {
  private renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly background = new Color();
  private readonly size = { w: 1, h: 1 };
  private readonly rigs: CameraRig[] = [];
  private readonly celebration = new Celebration();
  private extras: readonly Part[] = [];
  private shown?: { stage: Stage; build: StageBuilder; world: World; density: number };

  /** Throws if the browser has no WebGL 2. */
  constructor(
    canvas: HTMLCanvasElement,
    private antialias = true,
  ) {
    this.renderer = this.createRenderer(canvas);
    this.scene.background = this.background;
    // Shaders place everything, so no object has a matrix to update.
    this.scene.matrixWorldAutoUpdate = false;
    this.scene.add(this.celebration.root);
  }

  /** A context keeps its antialiasing for life, so a change puts a new canvas in the old one's place. */
  setAntialias(antialias: boolean): void {
    if (antialias === this.antialias) return;
    this.antialias = antialias;
    const old = this.renderer;
    disposeTree(this.scene);
    this.renderer = this.createRenderer(old.domElement.cloneNode() as HTMLCanvasElement);
    this.resize(this.size.w, this.size.h, old.getPixelRatio());
    old.domElement.replaceWith(this.renderer.domElement);
    old.dispose();
    old.forceContextLoss();
  }

  get stage(): Stage | undefined {
    return this.shown?.stage;
  }

  /** False while a camera is still moving, so that another frame would differ even when paused. */
  get isSettled(): boolean {
    for (let i = 0; i < this.rigs.length; i++) if (!this.rigs[i].isSettled) return false;
    return this.rigs.length > 0;
  }

  /** Sets the drawing buffer; the canvas's size on the page is left to CSS. */
  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void {
    this.size.w = Math.max(1, cssWidth);
    this.size.h = Math.max(1, cssHeight);
    this.renderer.setDrawingBufferSize(this.size.w, this.size.h, pixelRatio);
  }

  /** A drive begins. The stage is kept if its builder, course and density are, so a restart is instant. */
  show(build: StageBuilder, world: World): void {
    const old = this.shown;
    const density = preferences.scenery;
    const isKept =
      old?.build === build && old.world.course === world.course && old.density === density;
    const stage = isKept ? old.stage : build(world);
    if (stage !== old?.stage) {
      this.clearStage();
      this.scene.add(stage.root);
      this.background.setHex((stage.haze ?? DEFAULT_HAZE).colour);
    }
    this.shown = { stage, build, world, density };
    stage.reset(world);
    this.celebration.reset();
    for (const rig of this.rigs) rig.cut();
  }

  /** Builds the stage again if the density of scenery has changed. */
  replant(): void {
    const { shown } = this;
    if (shown && shown.density !== preferences.scenery) this.show(shown.build, shown.world);
  }

  /** Parts that are drawn with any stage. One that is no longer listed is disposed of. */
  setExtras(parts: readonly Part[]): void {
    for (const { root } of this.extras) {
      if (!parts.some((part) => part.root === root)) disposeTree(root.removeFromParent());
    }
    for (const { root } of parts) this.scene.add(root);
    this.extras = parts;
  }

  /** Showers a car with confetti. */
  celebrate(car: number, feat: Feat): void {
    this.celebration.begin(car, feat);
  }

  afterTick(world: World): void {
    this.shown?.stage.afterTick(world);
  }

  /** Cameras move by `seconds` of real time, and the stage by `gameSeconds`. */
  draw(frame: Frame, shots: readonly Shot[], seconds: number, gameSeconds: number): void {
    if (!this.shown) return;
    const { renderer, rigs } = this;
    const { stage } = this.shown;
    const haze = stage.haze ?? DEFAULT_HAZE;
    while (rigs.length < shots.length) rigs.push(new CameraRig(rigs.length));
    rigs.length = shots.length;
    stage.update(frame, gameSeconds);
    this.celebration.update(frame, gameSeconds);
    renderer.setScissorTest(shots.length > 1);
    for (let i = 0; i < shots.length; i++) {
      const rig = rigs[i];
      const pane = paneOf(this.size, i, shots.length, rig.pane);
      rig.follow(frame, shots[i], seconds, stage.chase);
      stage.aim(frame, shots[i], rig);
      this.celebration.aim(frame, shots[i], rig);
      for (const part of this.extras) part.aim?.(frame, shots[i], rig);
      lookThrough(rig.camera, haze, rig.hazeSetback);
      const bottom = this.size.h - pane.y - pane.h;
      renderer.setViewport(pane.x, bottom, pane.w, pane.h);
      renderer.setScissor(pane.x, bottom, pane.w, pane.h);
      renderer.render(this.scene, rig.camera);
    }
  }

  /** Where a ground point was in the last frame, in CSS pixels from the canvas's top left. */
  project(shotIndex: number, x: number, y: number, target: ScreenPoint): ScreenPoint {
    target.visible = false;
    this.rigs[shotIndex]?.project(x, y, target);
    return target;
  }

  /** The direction on screen from the followed car to a ground point: radians clockwise from up. */
  bearing(shotIndex: number, x: number, y: number): number {
    return this.rigs[shotIndex]?.bearing(x, y) ?? 0;
  }

  private createRenderer(canvas: HTMLCanvasElement): WebGLRenderer {
    // three.js always asks for a see-through canvas, which the browser must then blend with the page.
    const context = canvas.getContext('webgl2', { antialias: this.antialias, alpha: false });
    const renderer = new WebGLRenderer({ canvas, context: context ?? undefined });
    // Dead handles are dropped now, or a later swap would delete them from the restored context.
    // Their data stays in memory and is uploaded again by the next draw.
    canvas.addEventListener('webglcontextlost', () => {
      if (renderer === this.renderer) disposeTree(this.scene);
    });
    return renderer;
  }

  private clearStage(): void {
    if (this.shown) disposeTree(this.shown.stage.root.removeFromParent());
    this.shown = undefined;
  }
}
