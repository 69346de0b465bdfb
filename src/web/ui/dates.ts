import i18next from 'i18next';

/** A day and a time of day, in the current language and with the digits that the cards have. */
export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(i18next.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    numberingSystem: 'latn',
  });
}
