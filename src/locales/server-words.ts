import { createInstance } from 'i18next';
import arabic from './ar/invitation.json' with { type: 'json' };
import english from './en/invitation.json' with { type: 'json' };
import { explainRefusal } from './refusal-words.ts';

interface Invitation {
  readonly game: string;
  readonly status: string;
  readonly host: number | null;
  readonly seats: readonly { readonly name: string }[];
}

const words = createInstance();
void words.init({
  resources: { en: { translation: english }, ar: { translation: arabic } },
  fallbackLng: 'en',
  initAsync: false,
  interpolation: { escapeValue: false },
});

function describeInvitation(table: Invitation, language = 'en'): { title: string; description: string } {
  const t = words.getFixedT(language) as (key: string, options?: object) => string;
  const game = t(`game.${table.game}`, { defaultValue: table.game });
  const name = table.host === null ? undefined : table.seats[table.host - 1].name;
  // The name goes in last, so that nothing in it is read as a placeholder, and is isolated for direction.
  const title = name
    ? t('title-from', { game, host: '\0' }).replace('\0', () => `\u2068${name}\u2069`)
    : t('title', { game });
  return { title, description: t(`status.${table.status}`) };
}

/** The sentences that a server sends: its HTTP refusals, and the preview of an invitation in a chat app. */
export const SERVER_WORDS = { refusal: explainRefusal, invitation: describeInvitation };
