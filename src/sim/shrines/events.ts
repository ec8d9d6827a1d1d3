export type ShrinesHappening = { type: 'shrineCleared'; level: string };
