/** A patch of the screen, by its middle and half its size, in CSS pixels. */
export interface Patch {
  left: number;
  top: number;
  across: number;
  down: number;
}

/** The area that a patch shares with some others. */
export function crowding(patch: Patch, others: readonly Patch[]): number {
  const shared = (gap: number, a: number, b: number): number =>
    Math.max(Math.min(a + b - Math.abs(gap), 2 * a, 2 * b), 0);
  return others.reduce(
    (area, { left, top, across, down }) =>
      area + shared(left - patch.left, across, patch.across) * shared(top - patch.top, down, patch.down),
    0,
  );
}

/** Of the places where some words could go, the first that is clear, or else the least crowded. */
export function clearest(places: readonly Patch[], taken: readonly Patch[]): Patch {
  const areas = places.map((place) => crowding(place, taken));
  return places[areas.indexOf(Math.min(...areas))];
}
