/** SVG path data in a 512x512 box; see `tools/vite/game-icons.ts`. */
declare module 'game-icon:*' {
  const path: string;
  export default path;
}
