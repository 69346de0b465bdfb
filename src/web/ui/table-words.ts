import i18next, { type TFunction } from 'i18next';
import type { LooseTranslate, Namespaces } from './i18n.ts';

/** Far more than one table shows at a time. */
const MOST_REMEMBERED = 4000;

/**
 * A game's words, in whichever language is current when it is called. Every tap labels the whole table again, which
 * would be a third of its time on a slow phone, so each sentence is worded once.
 */
export function tableWords<Name extends keyof Namespaces>(namespace: Name): TFunction<Name> {
  const translate = i18next.getFixedT(null, namespace) as unknown as LooseTranslate;
  const remembered = new Map<string, string>();
  const recall: LooseTranslate = (key, options) => {
    const asked = JSON.stringify([i18next.language, key, options]);
    const known = remembered.get(asked);
    if (known !== undefined) return known;
    const sentence = translate(key, options);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    if (i18next.hasResourceBundle(i18next.language, namespace)) remembered.set(asked, sentence);
    return sentence;
  };
  return recall as unknown as TFunction<Name>;
}
