import { useState, type ReactElement } from 'react';
import { allSeats, type Seat } from '../../../core/seat.ts';
import type { SeatInfo } from '../../../table/protocol/info.ts';
import type { Reply } from '../../../table/session/session.ts';
import { Face } from '../../shell/seats/face.tsx';
import { NameForm } from '../../shell/seats/name-form.tsx';
import { nameAmong } from '../../shell/seats/players.ts';
import { OFFERED_BOTS, SeatList, SeatName } from '../../shell/seats/seat-list.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/fields.tsx';
import { isolate } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { useReport } from '../../ui/refusal-text.ts';
import { SeatLinkDialog } from './links.tsx';
import type { AtTable } from './online-table.ts';
import styles from './online.module.css';
import { useWords } from './words.ts';

interface SeatDialogProps extends AtTable {
  readonly occupant: SeatInfo;
  readonly onClose: () => void;
}

function swapped(players: number, one: Seat, other: Seat): Seat[] {
  return allSeats(players)
    .with(one - 1, other)
    .with(other - 1, one);
}

/** What can be done with one seat. Whatever takes it from a person asks first. */
function SeatDialog({ table, occupant, onClose }: SeatDialogProps): ReactElement {
  const t = useWords();
  const report = useReport();
  const { session, info, isHost } = table;
  const { seat, kind } = occupant;
  const name = isolate(nameAmong(occupant, info.seats));
  const isMine = seat === table.seat;
  const [asking, setAsking] = useState<'leave' | 'free' | 'reissue'>();
  const [token, setToken] = useState<string>();

  const finish = (outcome: Reply): void => {
    onClose();
    void outcome.then(report);
  };
  const reissue = async (): Promise<void> => {
    const reissued = await session.reissue(seat);
    if (reissued.ok) setToken(reissued.value);
    else report(reissued.refusal);
  };
  const confirmed = {
    leave: () => finish(session.leave()),
    free: () => finish(session.free(seat)),
    reissue: () => void reissue(),
  };

  if (token !== undefined) {
    return (
      <SeatLinkDialog
        {...{ table, token, onClose }}
        title={t('seat.linkFor', { name })}
        text={t('seat.sendLink', { name })}
      />
    );
  }
  if (asking) {
    return (
      <Confirm
        title={t(`seat.${asking}.question`, { name })}
        action={t(`seat.${asking}.action`)}
        onConfirm={confirmed[asking]}
        onClose={() => setAsking(undefined)}
      >
        {t(`seat.${asking}.about`)}
      </Confirm>
    );
  }
  const swaps =
    isHost && info.status === 'lobby' ? info.seats.filter((other) => other.seat !== seat && other.kind !== 'open') : [];
  return (
    <Dialog title={<bdi>{name}</bdi>} onClose={onClose}>
      <Stack>
        {isMine && !info.club && (
          <NameForm
            module={table.module}
            seat={seat}
            action={t('seat.rename')}
            onSubmit={(profile) => finish(session.rename(profile.name, profile.portrait))}
          />
        )}
        {(kind === 'open' || kind === 'bot') && (
          <div className={styles.buttons}>
            {OFFERED_BOTS.map((level) => (
              <Button
                key={level}
                icon={level === occupant.level ? 'check' : 'bot'}
                onClick={() => finish(session.addBot(seat, level))}
              >
                {t(`app:player.level.${level}`)}
              </Button>
            ))}
          </div>
        )}
        {swaps.map((other) => (
          <Button
            key={other.seat}
            icon="swap"
            onClick={() => finish(session.arrange(swapped(info.seats.length, seat, other.seat)))}
          >
            {t('seat.swapWith', { name: isolate(nameAmong(other, info.seats)) })}
          </Button>
        ))}
        {kind === 'person' && !isMine && !info.club && (
          <Button icon="link" onClick={() => setAsking('reissue')}>
            {t('seat.reissue.action')}
          </Button>
        )}
        {kind !== 'open' && !isMine && (
          <Button icon="close" onClick={kind === 'bot' ? confirmed.free : () => setAsking('free')}>
            {t('seat.free.action')}
          </Button>
        )}
        {isMine && (
          <Button icon="close" onClick={() => setAsking('leave')}>
            {t('seat.leave.action')}
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}

interface SeatRowProps extends AtTable {
  readonly occupant: SeatInfo;
  readonly onEdit: () => void;
}

function SeatRow({ table, occupant, onEdit }: SeatRowProps): ReactElement {
  const t = useWords();
  const report = useReport();
  const { info, session, isHost } = table;
  const { seat, kind, level } = occupant;
  const name = nameAmong(occupant, info.seats);
  const isMine = seat === table.seat;
  const mine = table.seat === null ? undefined : info.seats[table.seat - 1];
  const isSettled = info.club ? info.status !== 'lobby' || info.club.event !== undefined : info.status === 'finished';
  const marks = [
    isMine && t('app:player.you'),
    seat === info.host && t('seat.host'),
    level && t(`app:player.level.${level}`),
    kind === 'reserved' && t('seat.reserved'),
    kind === 'person' && occupant.isAway && t('seat.away'),
    occupant.hasStandIn && t('seat.standIn'),
  ];
  return (
    <>
      {kind === 'open' ? (
        <span className={styles.emptySeat}>
          <Icon name="add" size={18} />
        </span>
      ) : (
        <Face module={table.module} player={{ seat, name, isBot: kind === 'bot', portrait: occupant.portrait }} />
      )}
      <SeatName name={name} about={marks.filter(Boolean).join(' · ')} />
      {kind === 'open' && mine && info.status === 'lobby' && (
        <Button
          size="small"
          aria-label={t('seat.moveTo', { seat })}
          onClick={() => void session.sit(mine.name, seat).then(report)}
        >
          {t('seat.move')}
        </Button>
      )}
      {(isHost || isMine) && !isSettled && (
        <IconButton
          icon="edit"
          variant="secondary"
          label={t('seat.change', { seat, name: isolate(name) })}
          onClick={onEdit}
        />
      )}
    </>
  );
}

/** Who sits where, in the lobby and during play. A player can change their own seat, and the host anyone's. */
export function Seats({ table }: AtTable): ReactElement {
  const { seats } = table.info;
  const [edited, setEdited] = useState<Seat>();
  const editedOccupant = seats.find(({ seat }) => seat === edited);
  return (
    <>
      <SeatList game={table.module.game} players={seats.length} options={table.info.options}>
        {(seat) => <SeatRow table={table} occupant={seats[seat - 1]} onEdit={() => setEdited(seat)} />}
      </SeatList>
      {editedOccupant && <SeatDialog table={table} occupant={editedOccupant} onClose={() => setEdited(undefined)} />}
    </>
  );
}
