// A wild rose's colours. Her greens are dark and edged with cream, or she would be lost on the grass.
export const SKIN = '#ffe8d8';
export const SKIN_SHADOW = '#f4b8ac';
export const HAIR = ['#c8487c', '#f585ac', '#ffc8d8'];
export const MOSS = '#15584c';
export const MOSS_DARK = '#103840';
export const LEAF = '#58b048';
export const SHOOT = '#c4e860';
export const CREAM = '#fff4dc';
export const PLUM = '#6a3468';
export const PETAL = '#ff9ec0';
export const POLLEN = '#ffd24a';
export const WOOD = ['#5a3828', '#94643c'];
export const SAP = '#6fdc2c';
