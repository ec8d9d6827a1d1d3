import { effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { problemsOf } from '../../content/problems.ts';
import type { Frame, View } from '../../render/view.ts';
import { Inspector } from '../inspector/inspector.ts';
import { Bench } from './bench.ts';
import type { WorkbenchHost } from './host.ts';
import { Keys } from './keys.ts';
import { Pointers } from './pointers.ts';
import { Shell } from './shell.tsx';
import { pluggedTabs, type Tab } from './tabs.ts';
import type { Tool } from './tool.ts';
import './shell.css';
import './widgets.css';

const PULSE_MILLISECONDS = 300;
/** A frame after a stall moves the camera no further than one of this length. */
const LONGEST_FRAME_SECONDS = 0.1;

/** The toolbar, the panel and their tools, over the running game. */
export class Workbench {
  private readonly bench: Bench;
  private readonly inspector: Inspector;
  private readonly tabs: Tab[];
  private readonly tools = new Map<string, Tool>();
  private readonly loading = new Set<string>();
  private readonly closing = new AbortController();
  private readonly pointers: Pointers;
  private readonly keys: Keys;
  private readonly undoings: (() => void)[];
  private readonly view: View = {
    update: (frame) => this.draw(frame),
    dispose: () => this.bench.group.removeFromParent(),
  };
  private levelName: string;
  private placedAt = performance.now();

  constructor(private readonly host: WorkbenchHost) {
    const bench = new Bench(host);
    this.bench = bench;
    this.levelName = host.game.level.name;
    this.inspector = new Inspector(bench);
    this.tabs = [...this.inspector.tabs, ...pluggedTabs(bench)];
    this.pointers = new Pointers(bench, this.closing.signal);
    this.keys = new Keys(bench, this.pointers, this.closing.signal);
    bench.tab.value = this.tabs[0].name;
    host.viewport.override = (camera) => {
      this.fly();
      bench.eye.place(camera);
    };
    const timer = setInterval(() => this.pulse(), PULSE_MILLISECONDS);
    this.undoings = [
      () => clearInterval(timer),
      host.pauses.events.on('changed', () => this.pulse()),
      host.game.events.on('levelEntered', () => this.levelEntered()),
      effect(() => this.dress()),
      effect(() => {
        const name = bench.tab.value;
        untracked(() => void this.activate(name));
      }),
    ];
    this.pulse();
    render(<Shell bench={bench} tabs={this.tabs} />, host.page.inspectorRoot);
  }

  /** Joins the scene that the stage has now. */
  enterScene(): void {
    const { stage } = this.host;
    stage.remove(this.view);
    stage.add(this.view);
    stage.context.scene.add(this.bench.group);
    this.inspector.enterScene();
  }

  show(tab: string): void {
    this.bench.tab.value = tab;
    this.bench.folded.value = false;
  }

  dispose(): void {
    const { host, bench } = this;
    this.closing.abort();
    for (const undo of this.undoings) undo();
    render(null, host.page.inspectorRoot);
    this.setTool(null);
    for (const tool of this.tools.values()) tool.dispose?.();
    this.inspector.dispose();
    host.stage.remove(this.view);
    host.viewport.override = null;
    host.controls.lendPointer(false);
    delete host.page.appRoot.dataset.bench;
    delete host.page.appRoot.dataset.eye;
    bench.dispose();
  }

  /** Tells the page's styles and the mouse what the workbench has taken. */
  private dress(): void {
    const { folded, isCovered, eye, gameHasMouse } = this.bench;
    const { dataset } = this.host.page.appRoot;
    if (eye.mode.value !== 'game') gameHasMouse.value = false;
    dataset.bench = isCovered.value ? 'covered' : folded.value ? 'folded' : 'open';
    dataset.eye = isCovered.value ? 'game' : eye.mode.value;
    this.host.controls.lendPointer(!gameHasMouse.value);
  }

  private async activate(name: string): Promise<void> {
    const { bench, tools, loading } = this;
    const tab = this.tabs.find((each) => each.name === name);
    this.setTool(tools.get(name) ?? null);
    if (!tab || tools.has(name) || loading.has(name)) return;
    loading.add(name);
    try {
      const tool = await tab.create();
      if (this.closing.signal.aborted) return tool.dispose?.();
      tools.set(name, tool);
      if (bench.tab.peek() === name) this.setTool(tool);
    } catch (error) {
      bench.say(`${tab.title} did not load. ${problemsOf(error).join(' ')}`, 'bad');
      bench.tab.value = this.tabs[0].name;
    } finally {
      loading.delete(name);
    }
  }

  private setTool(tool: Tool | null): void {
    this.pointers.cancelDrag();
    this.bench.tool.peek()?.shown?.(false);
    this.bench.tool.value = tool;
    tool?.shown?.(true);
  }

  private levelEntered(): void {
    const { name } = this.host.game.level;
    // The bake of one edit often ends while the next is being dragged.
    if (name !== this.levelName) this.pointers.cancelDrag();
    this.levelName = name;
    this.inspector.levelEntered();
    for (const tool of this.tools.values()) tool.levelEntered?.();
    this.bench.refresh();
  }

  private pulse(): void {
    const { game, isCovered } = this.bench;
    isCovered.value =
      this.host.pauses.screen !== null || game.state.readingIndex >= 0 || (game.state.activity !== null && !game.usher);
    // A command may have changed the game, or moved the hero, with no tick and no frame.
    if (!this.bench.eye.isDetached) this.bench.eye.update(0);
    this.bench.refresh();
  }

  private fly(): void {
    const now = performance.now();
    const seconds = Math.min((now - this.placedAt) / 1000, LONGEST_FRAME_SECONDS);
    this.placedAt = now;
    this.keys.update(seconds);
    // Drawn by hand, one picture must show where the camera was sent.
    this.bench.eye.update(this.host.loop.isRunning ? seconds : Infinity);
  }

  private draw(frame: Frame): void {
    this.pointers.update();
    this.inspector.draw(frame);
    this.bench.tool.peek()?.draw?.();
  }
}
