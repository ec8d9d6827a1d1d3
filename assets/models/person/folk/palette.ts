export const CREAM = '#f8f0dc';
export const LEATHER = '#7a4a30';
export const DARK_LEATHER = '#4e3228';
export const WOOD = '#a87444';
export const STEEL = '#c4d0e0';
export const IRON = '#6c7488';
export const BRASS = '#eab850';

/** From the roots to the tips. */
export const HAIRS = {
  red: ['#8c2418', '#c8442a', '#f47c44'],
  black: ['#1c1a2c', '#34324c', '#5c5c84'],
  brown: ['#4a2a1c', '#7c4a2c', '#b47c48'],
  blond: ['#c08830', '#f0c454', '#fff0a0'],
  white: ['#b0acc4', '#e4e4f0', '#ffffff'],
  grey: ['#6c7080', '#a4a8b4', '#dcdfe6'],
  blue: ['#16284c', '#284c84', '#5890c8'],
};

/** From the top to the bottom. */
export const IRISES = {
  brown: ['#30160c', '#7c4420', '#d89850'],
  green: ['#12341c', '#2a8a4c', '#a8e878'],
  blue: ['#142458', '#2c68c8', '#98dcff'],
  grey: ['#242c40', '#5c7090', '#c0d4e4'],
  violet: ['#2c1450', '#7c44c0', '#e0b0ff'],
};
