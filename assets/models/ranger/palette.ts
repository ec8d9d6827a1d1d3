// A kingfisher's colours.
export const SKIN = '#c68a5e';
export const SKIN_SHADOW = '#9a5c42';
export const HAIR = ['#8fa6d6', '#dce8fa', '#ffffff'];
export const TEAL = '#0f8fa8';
export const TEAL_DARK = '#0d4666';
export const AZURE = '#4fe0f0';
export const WHITE = '#f2f6fa';
export const NAVY = '#1a2748';
export const AMBER = '#ff9a2e';
export const SILVER = '#cfdcf0';
export const WATER = '#58c8ff';
