import { SaveError } from '../../src/save/error.ts';

/** The disk that several tabs share, with the rules of the browser's store. */
export function createDisk() {
  const disk = { current: null, previous: null, kept: [], claims: 0, fault: null };
  const shelf = () => ({ current: disk.current, previous: disk.previous, kept: disk.kept.toReversed() });
  const refuseIfFaulty = () => {
    if (disk.fault) throw new SaveError(disk.fault);
  };
  disk.openTab = () => {
    let claim = 0;
    return {
      async read() {
        return shelf();
      },
      async claim() {
        refuseIfFaulty();
        claim = ++disk.claims;
        return shelf();
      },
      async write({ current, previous, keep }) {
        refuseIfFaulty();
        if (claim !== disk.claims) throw new SaveError('taken');
        disk.kept.push(...keep);
        Object.assign(disk, { current, previous: previous ?? disk.previous });
      },
    };
  };
  return disk;
}
