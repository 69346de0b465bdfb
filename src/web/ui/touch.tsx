import { useEffect, useLayoutEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { classes } from './classes.ts';
import { nextPaint, useMotionScale } from './motion.ts';
import styles from './touch.module.css';

type Tap<Table> = (act: (table: Table, event: MouseEvent) => void) => (event: MouseEvent) => void;

/**
 * Makes the handlers of clicks that redraw much of a table. Each lets the touch be drawn first, and then acts on the
 * table as it stands by then.
 */
export function useTap<Table>(table: Table): Tap<Table> {
  const latest = useRef<{ table: Table }>(undefined);
  useLayoutEffect(() => {
    latest.current = { table };
    return () => {
      latest.current = undefined;
    };
  });
  return (act) => (event) => {
    const actNow = (): void => latest.current && act(latest.current.table, event);
    // A key's click has no count. It acts at once, since the next key may move the focus.
    if (event.detail === 0) actNow();
    // Rendered at once, so that a second tap of the same frame finds what the first has done.
    else void nextPaint().then(() => flushSync(actNow));
  };
}

const RING_MS = 450;

interface TouchRingProps {
  /** A selector for the parts of the ring's parent that answer a touch. */
  readonly targets: string;
  /** Its `font-size` is the ring's width. */
  readonly className: string;
}

/** A ring under the finger. It needs no layout and no painting, so it shows before the table has been drawn again. */
export function TouchRing({ targets, className }: TouchRingProps): ReactElement {
  const ring = useRef<HTMLDivElement>(null);
  const isStill = useMotionScale() === 0;
  useEffect(() => {
    const table = ring.current?.parentElement;
    function show({ target, clientX, clientY }: PointerEvent): void {
      if (!(target instanceof Element && target.closest(targets))) return;
      const at = `translate(${clientX}px, ${clientY}px)`;
      const frames = [
        { transform: `${at} scale(${isStill ? 1 : 0.6})`, opacity: 1 },
        { transform: `${at} scale(${isStill ? 1 : 1.3})`, opacity: 0 },
      ];
      ring.current?.animate(frames, { duration: RING_MS, easing: 'ease-in' });
    }
    table?.addEventListener('pointerdown', show);
    return () => table?.removeEventListener('pointerdown', show);
  }, [targets, isStill]);
  return <div ref={ring} className={classes(styles.ring, className)} />;
}
