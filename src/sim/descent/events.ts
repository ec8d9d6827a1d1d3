export type DescentHappening = { type: 'floorCleared'; depth: number };
