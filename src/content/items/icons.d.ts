/** Each item's SVG path data and colours, by its id; see `tools/vite/game-icons.ts`. */
declare module 'item-icons' {
  const icons: Record<string, { path: string; colours: [top: string, foot: string] }>;
  export default icons;
}
