import { ENGLISH } from '../../content/strings.ts';

// Importing this file brings the English that only the screens show: see `tools/vite/split-strings.ts`.

const FILES = import.meta.glob<string>(['../../../assets/strings/en.json', '../../../assets/strings/*.en.json'], {
  eager: true,
  import: 'default',
  query: '?raw',
});

for (const file of Object.values(FILES)) Object.assign(ENGLISH.strings, JSON.parse(file));
