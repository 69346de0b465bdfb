import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import type appWords from '../../locales/en/app.json';
import { LANGUAGES, settings } from './settings.ts';

/** Each namespace and its English file, which types its keys. A game adds its own by augmenting this interface. */
export interface Namespaces {
  app: typeof appWords;
}

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'app';
    resources: { [Name in keyof Namespaces]: Namespaces[Name] };
  }
}

/** For keys that only data knows, such as a refusal's code or a game's option. */
export type LooseTranslate = (key: string | string[], options?: object) => string;

const WORD_FILES = import.meta.glob<ResourceKey>('../../locales/*/*.json', { import: 'default' });

const onDemand: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    const loadFile = WORD_FILES[`../../locales/${language}/${namespace}.json`] ?? (() => Promise.resolve({}));
    loadFile().then(
      (words) => done(null, words),
      (error: Error) => done(error, true),
    );
  },
};

/** Wraps a name so that its direction cannot disturb the sentence around it: `<bdi>` for plain text. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export async function startI18n(): Promise<void> {
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language;
    document.documentElement.dir = i18next.dir(language);
  });
  settings.subscribe(() => {
    const { language } = settings.get();
    if (language !== i18next.language) void i18next.changeLanguage(language);
  });
  await i18next
    .use(onDemand)
    .use(initReactI18next)
    .init({
      lng: settings.get().language,
      supportedLngs: LANGUAGES,
      // A test keeps both languages complete, so nobody downloads a second one.
      fallbackLng: false,
      ns: ['app'],
      defaultNS: 'app',
      // React escapes what it shows.
      interpolation: { escapeValue: false },
    });
}
