/** A heading's ref. When one screen replaces another, keyboards and screen readers start again from its heading. */
export function focusOnArrival(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}
