import { createInstance } from 'i18next';
import arabic from './ar/refusals.json' with { type: 'json' };
import arabicTable from './ar/table-refusals.json' with { type: 'json' };
import english from './en/refusals.json' with { type: 'json' };
import englishTable from './en/table-refusals.json' with { type: 'json' };

const words = createInstance();
void words.init({
  resources: {
    en: { translation: { ...english, ...englishTable } },
    ar: { translation: { ...arabic, ...arabicTable } },
  },
  fallbackLng: 'en',
  initAsync: false,
  interpolation: { escapeValue: false },
});

/** A refusal as a sentence, for the command line and the library. The web app loads its words on demand. */
export function explainRefusal(
  refusal: { readonly code: string; readonly details?: object },
  language: 'en' | 'ar' = 'en',
): string {
  const translate = words.getFixedT(language) as (key: string, options: object) => string;
  return translate(refusal.code, { replace: refusal.details ?? {} });
}
