export type Details = Readonly<Record<string, string | number>>;

/** Why something was not allowed. Each front end words the code in the player's language. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly details?: Details;
}

export type Result<Value, Failure = Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Failure };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, details?: Details): Result<never, Refusal<Code>> {
  return { ok: false, refusal: details ? { code, details } : { code } };
}

const LONGEST_QUOTE = 40;

/** Someone's text, made short and printable enough to stand in a refusal. */
export function quote(text: string): string {
  const printable = text.slice(0, LONGEST_QUOTE).replaceAll(/\p{C}/gu, '\uFFFD');
  return text.length > LONGEST_QUOTE ? `${printable}…` : printable;
}
