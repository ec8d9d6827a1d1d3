export type BossHappening = never;
