export type VillageHappening = { type: 'spokenTo'; actor: number; kind: string };
