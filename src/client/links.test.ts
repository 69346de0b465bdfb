import { expect, it } from 'vitest';
import { formatLink, parseLink } from './links.ts';

it('reads back an invitation and a seat link', () => {
  const invitation = { server: 'http://192.168.1.20:3222', id: 'abc123' };
  for (const address of [invitation, { ...invitation, token: 'f'.repeat(32) }]) {
    expect(parseLink(formatLink(address))).toEqual(address);
  }
  expect(parseLink(` ${formatLink(invitation)}/?from=chat#seat=cut-short\n`)).toEqual(invitation);
});

it.each(['', 'abc123', 'https://cards.example/', 'file:///t/abc', 'https://cards.example/t/a/b'])(
  'does not take %j for a link',
  (text) => {
    expect(parseLink(text)).toBeUndefined();
  },
);
