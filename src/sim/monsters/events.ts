export type MonsterHappening =
  | { type: 'spawned'; actor: number }
  | { type: 'noticed'; actor: number; target: number }
  | { type: 'campCleared'; camp: string };
