/** SVG path data in a 512x512 box; see `tools/vite/game-icons.ts`. */
type GameIcon = string & { readonly from: 'game-icons' };

declare module 'game-icon:*' {
  const path: GameIcon;
  export default path;
}
