import type { ReactElement, ReactNode } from 'react';
import { nameAmong } from '../../shell/seats/players.ts';
import { LiveTable } from '../../shell/table/live-table.tsx';
import { BarDialog } from '../../shell/table/table-frame.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/fields.tsx';
import { ClubOffer } from './club-offer.tsx';
import { Commitment, FairnessVerdict, useVerdict } from './fairness.tsx';
import { Invitation, MoveDevice } from './links.tsx';
import type { AtTable } from './online-table.ts';
import styles from './online.module.css';
import { ReactionPicker, SpeechBubble, useReaction } from './reactions.tsx';
import { SeatChanges } from './seat-changes.tsx';
import { SeatStatus } from './seat-status.tsx';
import { Seats } from './seats.tsx';
import { ClockChoices, RulesSummary } from './table-rules.tsx';
import { TableStrip } from './table-strip.tsx';
import { useWords } from './words.ts';

function PeopleDialog({ table, onClose }: AtTable & { readonly onClose: () => void }): ReactElement {
  const t = useWords();
  return (
    <Dialog title={t('online.people')} onClose={onClose}>
      <Stack>
        <Seats table={table} />
        {table.isHost && table.info.status === 'playing' && !table.info.club?.isSlow && <ClockChoices table={table} />}
        <MoveDevice table={table} />
        {!table.info.club?.hasFixedDeals && (
          <>
            <h3>{t('app:invite.toWatch')}</h3>
            <Invitation table={table} />
          </>
        )}
        <h3>{t('lobby.rules')}</h3>
        <RulesSummary table={table} />
        <Commitment table={table} />
      </Stack>
    </Dialog>
  );
}

/** The result covers the table's strip, so it says these things itself. */
function ResultNotes({ table }: AtTable): ReactElement {
  const t = useWords();
  return (
    <>
      <output className={styles.news}>
        {table.connection !== 'online' && <Callout icon="offline" tone="bad" title={t('online.reconnecting')} />}
        {table.info.rematch !== null && <Callout icon="repeat" tone="good" title={t('online.rematchWaits')} />}
      </output>
      <SeatChanges table={table} />
      <ClubOffer table={table} />
    </>
  );
}

/** What a club adds to its tables. */
interface ClubParts {
  /** Takes the place of the button for preset phrases. */
  readonly talk?: ReactNode;
  readonly strip?: ReactNode;
  readonly onward?: ReactNode;
}

/** A live table with what only an online one has: people who come and go, talk, and a proof to check. */
export function OnlineGame({ table, talk, strip, onward }: AtTable & ClubParts): ReactElement {
  const t = useWords();
  const { module, session, info, seat } = table;
  const said = useReaction(session);
  const verdict = useVerdict(table);
  const players = info.seats.map((occupant) => ({
    seat: occupant.seat,
    name: nameAmong(occupant, info.seats),
    isBot: occupant.kind === 'bot',
    portrait: occupant.portrait,
    status: (
      <SeatStatus
        table={table}
        occupant={occupant}
        reaction={said?.seat === occupant.seat ? said.reaction : undefined}
      />
    ),
  }));
  const tools = (
    <>
      <BarDialog icon="friends" label={t('online.people')}>
        {(close) => <PeopleDialog table={table} onClose={close} />}
      </BarDialog>
      {talk}
      {!talk && seat !== null && (
        <BarDialog icon="react" label={t('app:reactions.title')}>
          {(close) => <ReactionPicker session={session} onClose={close} />}
        </BarDialog>
      )}
      {said && <SpeechBubble player={players[said.seat - 1]} reaction={said.reaction} />}
    </>
  );
  return (
    <LiveTable
      {...{ module, session, info, players, tools, onward }}
      isOnline
      ownSeats={seat === null ? [] : [seat]}
      above={
        <>
          <TableStrip table={table} />
          {strip}
        </>
      }
      logNotes={<SeatChanges table={table} />}
      resultNotes={<ResultNotes table={table} />}
      verdict={<FairnessVerdict table={table} verdict={verdict} />}
    />
  );
}
