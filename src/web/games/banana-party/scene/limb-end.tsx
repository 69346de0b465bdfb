import { memo, type CSSProperties, type MouseEvent, type ReactElement } from 'react';
import { formatLimb, jungleOf, neighbourBehind, placeOf, type Limb } from '../../../../games/banana-party/limb.ts';
import { classes } from '../../../ui/classes.ts';
import { useTap } from '../../../ui/touch.tsx';
import { Numeral } from '../art/banana.tsx';
import { Branch, Hub, TurnArrow } from '../art/branch.tsx';
import { emblemOf } from '../art/emblems.tsx';
import type { Mood } from '../art/face.tsx';
import { MonkeyPicture, MonkeyToken } from '../art/monkey.tsx';
import { OUTLINE, Picture, YELLOW } from '../art/picture.tsx';
import { Pointer } from '../art/signs.tsx';
import { tapLimb } from '../play/gestures.ts';
import type { Party } from '../play/party.ts';
import { bananasInWords, useWords, type Words } from '../words.ts';
import styles from './limb-end.module.css';
import { SCENE, TARGET, type Box } from './perspective.ts';

interface LimbEndProps {
  readonly party: Party;
  readonly limb: Limb;
  readonly box: Box;
  /** The bananas of the monkey that hangs here, of the one behind the wall, and of one that might hang here. */
  readonly monkey: number | undefined;
  readonly behind: number | undefined;
  readonly suggested: number | undefined;
  readonly isTried: boolean;
  /** A monkey is being dragged over it. */
  readonly isUnderMonkey: boolean;
}

/** The target's own units, with the hub at the origin. */
const BOX = `-24 -${TARGET.gripY} ${TARGET.width} ${TARGET.height}`;

function placed({ x, y, width, height }: Box): CSSProperties {
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return {
    left: share(x, SCENE.width),
    top: share(y, SCENE.height),
    width: share(width, SCENE.width),
    height: share(height, SCENE.height),
  };
}

/** Monkeys hold their breath while the neighbour turns a limb of their wall, and cheer when they have held on. */
function moodOn(limb: Limb, { turning, animation, view, anchor }: Party): Mood {
  const isThreat = (turned: Limb): boolean => view.turn !== anchor && jungleOf(turned) === jungleOf(limb);
  if (turning !== null) return turning === limb || isThreat(turning) ? 'worried' : 'happy';
  if (animation?.told.type !== 'rotate') return 'happy';
  const { limb: turned, fall } = animation.told;
  if (isThreat(turned)) return fall ? 'worried' : 'cheering';
  return turned === limb ? 'cheering' : 'happy';
}

function describe(t: Words, { limb, monkey, behind, suggested, isTried }: LimbEndProps): string {
  const parts: string[] = [t('limb.name', { limb: formatLimb(limb) })];
  if (monkey !== undefined) parts.push(t('limb.monkey', { bananas: bananasInWords(t, monkey) }));
  if (behind !== undefined) parts.push(t('limb.behind', { bananas: bananasInWords(t, behind) }));
  if (suggested !== undefined) parts.push(t('limb.suggested'));
  if (isTried) parts.push(t('limb.tried'));
  return parts.join(t('comma'));
}

interface WoodProps {
  readonly limb: Limb;
  readonly isTried: boolean;
  readonly isNumbered: boolean;
}

const Wood = memo(function Wood({ limb, isTried, isNumbered }: WoodProps): ReactElement {
  return (
    <>
      <span className={styles.branch}>
        <Picture box={BOX}>
          <Branch />
        </Picture>
      </span>
      <Picture box={BOX} className={styles.layer}>
        <Hub emblem={emblemOf(limb)} />
        {isTried && <path d="M-9-9l18 18m0-18l-18 18" {...OUTLINE} stroke="var(--berry)" strokeWidth="5" />}
        {isNumbered && <Numeral value={placeOf(limb)} x={-8} y={23} />}
      </Picture>
    </>
  );
});

const ARROW = (
  <span className={styles.arrow}>
    <Picture box={BOX}>
      <g transform="scale(1.1)">
        <TurnArrow colour={YELLOW} />
      </g>
    </Picture>
  </span>
);

export function LimbEnd(props: LimbEndProps): ReactElement {
  const { party, limb, box, monkey, behind, suggested, isTried, isUnderMonkey } = props;
  const { view, anchor, task, hanging, turning, pointed, scripted } = party;
  const tap = useTap(party);
  const t = useWords();
  const landmark = `limb-${limb}` as const;
  const isPointed = pointed === landmark;
  const isTurnable = task === 'rotate' && (!scripted || isPointed);
  const isFree = task === 'hang' && hanging.accepts(limb);
  const isNext = pointed ? isPointed : isTurnable || isFree;

  function onClick(event: MouseEvent): void {
    // The second half of a double tap would waste a turn of a limb, or take down the monkey just hung.
    if (event.detail <= 1) tap((now) => tapLimb(now, limb))(event);
  }

  return (
    <button
      type="button"
      className={classes(
        styles.limb,
        turning === limb && styles.turning,
        (isPointed || isUnderMonkey) && styles.lit,
        view.turn !== anchor && styles.fromBehind,
      )}
      style={placed(box)}
      data-landmark={landmark}
      data-next={isNext || undefined}
      aria-label={describe(t, props)}
      aria-disabled={!isTurnable && !isFree && !(task === 'hang' && hanging.draft.includes(limb))}
      onClick={onClick}
    >
      {isFree && suggested === undefined && <span className={styles.room} />}
      <Wood limb={limb} isTried={isTried} isNumbered={party.showsNames} />
      {isTurnable && isNext && !isTried && ARROW}
      {(monkey ?? suggested) !== undefined && (
        <span key={monkey} className={classes(styles.orbit, monkey === undefined && styles.ghost)}>
          <span className={styles.grip}>
            <span className={styles.swing} style={{ animationDelay: `${-limb * 0.7}s` }}>
              <MonkeyPicture owner={anchor} bananas={monkey ?? suggested} mood={moodOn(limb, party)} />
            </span>
          </span>
        </span>
      )}
      {behind !== undefined && (
        <MonkeyToken
          owner={neighbourBehind(anchor, jungleOf(limb), view.options.players)}
          bananas={behind}
          className={styles.behind}
        />
      )}
      {(isPointed || party.example === limb) && <Pointer />}
    </button>
  );
}
