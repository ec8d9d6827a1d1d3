import titleFontUrl from '@fontsource/gowun-batang/files/gowun-batang-korean-700-normal.woff2?url';
import textFontUrl from '@fontsource/gowun-dodum/files/gowun-dodum-korean-400-normal.woff2?url';
import phrases from '../../../assets/strings/phrases/ko.json';
import { gather, type Language, type Strings } from '../../content/strings.ts';
import { agreeParticles } from './particles.ts';
import { phraseBook } from './phrases.ts';

export const KOREAN: Language = {
  code: 'ko',
  strings: gather(
    import.meta.glob<Strings>(['../../../assets/strings/ko.json', '../../../assets/strings/*.ko.json'], {
      eager: true,
      import: 'default',
    }),
  ),
  translate: phraseBook(phrases),
  agree: agreeParticles,
  lettersWorth: 2,
  fonts: { text: textFontUrl, title: titleFontUrl },
};
