import type { Object3D } from 'three';
import type { Frame, ViewContext } from '../../render/view.ts';
import type { Bench } from '../workbench/bench.ts';
import type { Tab } from '../workbench/tabs.ts';
import { Findings } from './findings.ts';
import { isFaint, shown, xRay } from './layers.ts';
import { NavmeshView } from './navmesh/view.ts';
import { Overlays } from './overlays/overlays.ts';
import { createAgentsTool } from './panels/agents.tsx';
import { createFramesTool } from './panels/frames.tsx';
import { createLayersTool } from './panels/layers.tsx';
import { createRouteTool } from './panels/route.tsx';
import { createSpawnTool } from './panels/spawn.tsx';
import { pickingBy } from './picking.ts';
import './inspector.css';

/** The navmesh is drawn this far from the camera, and further as it draws back. */
const REACH = { metres: 220, eyeScale: 3 };
/** From this far the terrain is drawn too coarsely for anything to lie on it. */
const X_RAY_FROM_METRES = 250;
const UNSEEN_LAYER = 31;

/** The layers over the scene, and the tabs that ask about it. */
export class Inspector {
  readonly tabs: Tab[];
  private readonly findings: Findings;
  private readonly overlays: Overlays;
  /** Made when it is first drawn, so that scrubbing a replay does not build one for every jump. */
  private navmesh: NavmeshView | null = null;
  private context: ViewContext | null = null;
  private grass: Object3D[] = [];

  constructor(private readonly bench: Bench) {
    const findings = new Findings(bench.game);
    this.findings = findings;
    this.overlays = new Overlays(bench, findings);
    const picking = pickingBy(bench, findings, this.overlays);
    this.tabs = [
      { name: 'agents', title: 'Agents', create: () => ({ ...picking, ...createAgentsTool(bench, findings) }) },
      { name: 'layers', title: 'Layers', create: () => ({ ...picking, ...createLayersTool(bench, findings) }) },
      { name: 'route', title: 'Route', create: () => createRouteTool(bench, findings) },
      { name: 'frames', title: 'Frames', create: () => createFramesTool(bench, findings) },
      { name: 'spawn', title: 'Spawn', create: () => createSpawnTool(bench, findings) },
    ];
  }

  enterScene(): void {
    this.context = this.bench.host.stage.context;
    this.grass = this.context.scene.getObjectsByProperty('name', 'grass');
  }

  levelEntered(): void {
    this.findings.levelEntered();
    this.navmesh?.dispose();
    this.navmesh = null;
  }

  draw({ alpha }: Frame): void {
    const { eye, host, game, group } = this.bench;
    const layers = shown.peek();
    if (this.context) this.context.centre = eye.isDetached ? eye.focus : undefined;
    this.showGrass(!layers.has('navmesh'));
    this.overlays.draw(alpha);
    if (!this.navmesh) {
      this.navmesh = new NavmeshView(game, this.findings.areas);
      group.add(this.navmesh.group);
    }
    const { backMetres } = eye;
    const look = {
      fills: layers.has('navmesh'),
      isFaint: isFaint.peek(),
      borders: layers.has('borders'),
      reachMetres: REACH.metres + backMetres * REACH.eyeScale,
      xRay: xRay.peek() || backMetres > X_RAY_FROM_METRES,
      pixelRatio: host.stage.pixelRatio,
    };
    this.navmesh.update(host.stage.camera, look, !host.loop.isRunning);
  }

  dispose(): void {
    if (this.context) this.context.centre = undefined;
    this.showGrass(true);
    this.navmesh?.dispose();
    this.overlays.dispose();
    this.findings.dispose();
  }

  /** Grass would hide the navmesh. Its meshes show and hide themselves, so they are moved to a layer that no camera sees. */
  private showGrass(on: boolean): void {
    for (const { layers } of this.grass) layers.set(on ? 0 : UNSEEN_LAYER);
  }
}
