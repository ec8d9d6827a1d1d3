export const VILLAGE = {};
