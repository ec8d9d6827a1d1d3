export const DESCENT = {};
