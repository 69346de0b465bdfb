import { useEffect, useRef, type ReactElement } from 'react';
import type { BananaParty } from '../../../games/banana-party/game.ts';
import { followArrow } from '../../ui/arrow-keys.ts';
import { classes } from '../../ui/classes.ts';
import type { TableProps } from '../../ui/game-module.ts';
import { TouchRing } from '../../ui/touch.tsx';
import { Backdrop } from './art/backdrop.tsx';
import { MonkeyPicture } from './art/monkey.tsx';
import { Dock } from './dock/dock.tsx';
import { Menu } from './dock/menu.tsx';
import { Prompt } from './dock/prompt.tsx';
import { Celebration } from './effects/celebration.tsx';
import { FirstQuestion } from './effects/first-question.tsx';
import { Flights } from './effects/flights.tsx';
import { Introduction } from './effects/introduction.tsx';
import { MishapCard } from './effects/mishaps.tsx';
import { useGestures, useLeadingFocus } from './play/gestures.ts';
import { useParty } from './play/party.ts';
import { Jungle } from './scene/jungle.tsx';
import { Plan } from './scene/plan.tsx';
import { OwnSeat } from './scene/seats.tsx';
import { Supply } from './scene/supply.tsx';
import styles from './table.module.css';
import { wakeVoiceOnTap } from './voice.ts';

export function PartyTable(table: TableProps<BananaParty>): ReactElement {
  const party = useParty(table);
  const { view, anchor, task, pointed, lesson, goOn } = party;
  const root = useRef<HTMLDivElement>(null);
  const { carried, follow, onPointerDown } = useGestures(party);
  const isAsking = table.answerFirst !== undefined;
  const isOver = view.phase === 'over' && !table.replay;
  const isIntroducing = lesson?.id === 'welcome' && goOn !== null;
  const hasPrompt = lesson ? !isIntroducing : !(isAsking || isOver || table.replay);
  useEffect(wakeVoiceOnTap, []);
  useLeadingFocus(
    root,
    [task, pointed, party.hanging.monkeys.length, isAsking, goOn !== null, party.coach.hint !== undefined].join(),
  );

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it only listens for the buttons inside it
    <div
      ref={root}
      className={classes(styles.table, lesson && styles.guided, table.replay && styles.replay)}
      dir="ltr"
      onKeyDown={followArrow}
      onPointerDown={onPointerDown}
    >
      <Backdrop />
      {hasPrompt && <Prompt party={party} className={styles.prompt} />}
      {isIntroducing && <Introduction party={party} onDone={goOn} />}
      {!isIntroducing && !isAsking && !isOver && (
        <>
          <div className={styles.stage}>
            <Jungle party={party} carried={carried} />
            <MishapCard party={party} />
          </div>
          <Plan party={party} className={styles.plan} />
          {party.isPlaying && !lesson && <Menu party={party} className={styles.plan} />}
          <OwnSeat party={party} className={styles.own} />
          <Supply view={view} className={styles.supply} />
          <Dock party={party} carried={carried} className={styles.dock} />
          <Flights party={party} />
        </>
      )}
      {isAsking && <FirstQuestion players={table.players} onAnswer={(seat) => table.answerFirst?.(seat)} />}
      {isOver && <Celebration party={party} />}
      <TouchRing targets="button[data-landmark]" className={styles.ring} />
      <div ref={follow} className={styles.follower}>
        {carried && <MonkeyPicture owner={anchor} bananas={view.owed[carried.monkey]} mood="cheering" />}
      </div>
    </div>
  );
}
