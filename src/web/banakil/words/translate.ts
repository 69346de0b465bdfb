import i18next, { type TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type words from '../../../locales/en/banakil.json';

declare module '../../ui/i18n.ts' {
  interface Namespaces {
    banakil: typeof words;
  }
}

export type Translate = TFunction<'banakil'>;

/** Banakil's words in whichever language is current when it is called. Components use `useWords`, to follow a change. */
export const t: Translate = i18next.getFixedT(null, 'banakil');

export function useWords(): { readonly t: Translate; readonly dir: 'ltr' | 'rtl' } {
  const { t: translate, i18n } = useTranslation('banakil');
  return { t: translate, dir: i18n.dir() };
}
