import { CanvasTexture, SRGBColorSpace } from 'three';
import type { ViewContext } from '../../view.ts';

/** Cells along each side. */
export const ATLAS_CELLS = 6;
const CELL_PIXELS = 85;
const ATLAS_PIXELS = ATLAS_CELLS * CELL_PIXELS;

/** The pictures of the items that lie about, each drawn into a cell of one texture when it is first wanted. */
export class Atlas {
  readonly texture = new CanvasTexture<HTMLCanvasElement | null>(null);
  private readonly cells = new Map<string, { index: number; isReady: boolean; usedSeconds: number }>();
  private context: CanvasRenderingContext2D | null = null;

  constructor(private readonly later: ViewContext['later']) {
    Object.assign(this.texture, { colorSpace: SRGBColorSpace, version: 0, premultiplyAlpha: true });
  }

  /** An item's cell, or -1 until its picture has come. */
  cellOf(id: string, seconds: number): number {
    const cell = this.cells.get(id);
    if (!cell) this.admit(id, seconds);
    else cell.usedSeconds = seconds;
    return cell?.isReady ? cell.index : -1;
  }

  dispose(): void {
    this.cells.clear();
    this.texture.dispose();
  }

  /** With no cell free, it takes the one that has gone unused longest, unless that too is in use. */
  private admit(id: string, seconds: number): void {
    const { cells } = this;
    let index = cells.size;
    if (index === ATLAS_CELLS ** 2) {
      const [oldId, old] = [...cells].reduce((a, b) => (a[1].usedSeconds <= b[1].usedSeconds ? a : b));
      if (old.usedSeconds > seconds - 1) return;
      cells.delete(oldId);
      index = old.index;
    }
    cells.set(id, { index, isReady: false, usedSeconds: seconds });
    this.later(this.draw(id));
  }

  private async draw(id: string): Promise<void> {
    const { pictureOf } = await import('../../../content/items/pictures.ts');
    const src = `data:image/svg+xml,${encodeURIComponent(pictureOf(id, 'paint') ?? '')}`;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const cell = this.cells.get(id);
    if (!cell) return;
    this.texture.image ??= Object.assign(document.createElement('canvas'), {
      width: ATLAS_PIXELS,
      height: ATLAS_PIXELS,
    });
    this.context ??= this.texture.image.getContext('2d') as CanvasRenderingContext2D;
    const [left, top] = [(cell.index % ATLAS_CELLS) * CELL_PIXELS, Math.floor(cell.index / ATLAS_CELLS) * CELL_PIXELS];
    this.context.clearRect(left, top, CELL_PIXELS, CELL_PIXELS);
    this.context.drawImage(image, left + 1, top + 1, CELL_PIXELS - 2, CELL_PIXELS - 2);
    this.texture.needsUpdate = true;
    cell.isReady = true;
  }
}
