export const QUESTS = {};
