export interface TableAddress {
  /** An origin, such as `https://cards.example`. */
  readonly server: string;
  readonly id: string;
  /** The secret in a private seat link. */
  readonly token?: string;
}

/** An invitation, or with a token a private seat link. A browser never sends the fragment to a server. */
export function formatLink({ server, id, token }: TableAddress): string {
  return `${server}/t/${id}${token ? `#seat=${token}` : ''}`;
}

export function parseLink(link: string): TableAddress | undefined {
  let url: URL;
  try {
    url = new URL(link.trim());
  } catch {
    return undefined;
  }
  const id = /^\/t\/([\w-]+)\/?$/.exec(url.pathname)?.[1];
  if (!id || !['http:', 'https:'].includes(url.protocol)) return undefined;
  const token = /^#seat=([0-9a-f]{32})$/.exec(url.hash)?.[1];
  return token ? { server: url.origin, id, token } : { server: url.origin, id };
}
