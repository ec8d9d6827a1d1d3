import type { BakedDraft } from '../../bake/draft.ts';
import type { Edition } from '../../bake/edition.ts';

/** A level as the editor has it, baked. The game fetches its files as it does any others, from `blob:` addresses. */
export class Draft {
  /** The path of its tiles, in the oven. */
  readonly tilesPath: string;
  /** The hash of its text. */
  readonly digest: string;
  private readonly files: Edition['files'];
  private readonly digests: Edition['digests'];

  constructor(
    name: string,
    readonly text: string,
    { files, digests, made }: BakedDraft,
  ) {
    this.tilesPath = files[`tiles/${name}`].path;
    this.digest = digests[`levels/${name}`];
    this.digests = digests;
    this.files = { ...files };
    for (const [key, bytes] of Object.entries(made))
      this.files[key] = { path: URL.createObjectURL(new Blob([bytes as BlobPart])), bytes: bytes.length };
  }

  /** An edition with this in place of its own version of the level. */
  over({ code, files, digests }: Edition): Edition {
    return { code, files: { ...files, ...this.files }, digests: { ...digests, ...this.digests } };
  }

  dispose(): void {
    for (const { path } of Object.values(this.files)) if (path.startsWith('blob:')) URL.revokeObjectURL(path);
  }
}
