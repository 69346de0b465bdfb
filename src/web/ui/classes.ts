/** Joins the class names that apply: `classes(styles.card, isNew && styles.fresh)`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
