import { gather, type Language, type Strings } from '../../content/strings.ts';
import { agreeParticles } from './particles.ts';

export const KOREAN: Language = {
  code: 'ko',
  strings: gather(
    import.meta.glob<Strings>(['../../../assets/strings/ko.json', '../../../assets/strings/*.ko.json'], {
      eager: true,
      import: 'default',
    }),
  ),
  agree: agreeParticles,
};
