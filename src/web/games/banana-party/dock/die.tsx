import { memo, type ReactElement } from 'react';
import { dieFaces } from '../../../../games/banana-party/apply.ts';
import type { Icon } from '../../../../games/banana-party/move.ts';
import { classes } from '../../../ui/classes.ts';
import { useTap } from '../../../ui/touch.tsx';
import { Banana } from '../art/banana.tsx';
import { Branch, Hub } from '../art/branch.tsx';
import { MonkeyHead } from '../art/monkey.tsx';
import { Picture } from '../art/picture.tsx';
import { Pointer } from '../art/signs.tsx';
import type { Party } from '../play/party.ts';
import { useWords } from '../words.ts';
import styles from './die.module.css';

function SmallLimb({ y, scale }: { readonly y: number; readonly scale: number }): ReactElement {
  return (
    <g transform={`translate(${-20 * scale} ${y}) scale(${scale})`}>
      <Branch />
      <Hub />
    </g>
  );
}

const DRAWINGS: Record<Icon, ReactElement> = {
  'two-limbs': (
    <>
      <SmallLimb y={-11} scale={0.72} />
      <SmallLimb y={15} scale={0.72} />
    </>
  ),
  'three-limbs': (
    <>
      <SmallLimb y={-17} scale={0.58} />
      <SmallLimb y={1} scale={0.58} />
      <SmallLimb y={19} scale={0.58} />
    </>
  ),
  'monkey-limb': (
    <>
      <g transform="translate(-2 -10) scale(.76)">
        <MonkeyHead />
      </g>
      <SmallLimb y={17} scale={0.66} />
    </>
  ),
  'monkey-banana': (
    <>
      <g transform="translate(-2 -10) scale(.76)">
        <MonkeyHead mood="cheering" />
      </g>
      <Banana transform="translate(19 6) rotate(68) scale(1.3)" />
    </>
  ),
};

interface DieFaceProps {
  readonly icon: Icon;
  readonly className?: string;
}

export const DieFace = memo(function DieFace({ icon, className }: DieFaceProps): ReactElement {
  return (
    <Picture box="-32 -32 64 64" className={className}>
      {DRAWINGS[icon]}
    </Picture>
  );
});

/** The turns that take the front of a cube to each of its sides. */
const SIDES = ['', 'rotateY(90deg)', 'rotateX(90deg)', 'rotateY(180deg)', 'rotateY(-90deg)', 'rotateX(-90deg)'];

function Cube({ faces }: { readonly faces: readonly Icon[] }): ReactElement {
  return (
    <span className={styles.cube}>
      {SIDES.map((side, index) => (
        <span key={side} className={styles.face} style={{ transform: `${side} translateZ(var(--half))` }}>
          <DieFace icon={faces[index]} />
        </span>
      ))}
    </span>
  );
}

/** A cube while it tumbles. At rest it is drawn flat, which browsers keep sharp. */
export function Die({ party }: { readonly party: Party }): ReactElement {
  const { view, animation, task, pending, pointed } = party;
  const tap = useTap(party);
  const t = useWords();
  const hasLanded = animation?.told.type === 'die' && animation.stage !== 'suspense';
  const isTumbling = pending?.type === 'roll' || (view.phase === 'die' && !hasLanded);
  const faces = dieFaces(view.options);
  const showing = view.icon && view.phase === 'rotate' ? t(`die.${view.icon}`) : undefined;

  return (
    <button
      type="button"
      className={classes(
        styles.die,
        task === 'roll' && styles.ready,
        isTumbling && styles.tumbling,
        hasLanded && styles.landed,
      )}
      data-landmark="die"
      data-next={task === 'roll' || undefined}
      aria-label={t('move.roll')}
      aria-disabled={task !== 'roll'}
      title={showing}
      onClick={tap((now) => now.make({ type: 'roll' }))}
    >
      <span className={styles.hop}>
        {isTumbling ? <Cube faces={faces} /> : <DieFace icon={view.icon ?? faces[0]} className={styles.resting} />}
      </span>
      {pointed === 'die' && <Pointer />}
    </button>
  );
}
