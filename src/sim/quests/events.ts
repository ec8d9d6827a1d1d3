export type QuestsHappening = { type: 'questFinished'; quest: string };
