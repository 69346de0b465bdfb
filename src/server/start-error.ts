/** Why the server cannot start, in one line that the operator can act on. */
export class StartError extends Error {}

/** A failed connection to several addresses has a code and no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || 'unknown cause').replaceAll(/\s+/g, ' ');
}
