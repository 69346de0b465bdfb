import { use, useEffect, useMemo, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import * as z from 'zod/mini';
import { formatOptions } from '../../../core/options.ts';
import { parseRecord } from '../../../core/record-reader.ts';
import type { GameRecord } from '../../../core/record.ts';
import { allSeats } from '../../../core/seat.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/fields.tsx';
import type { GameModule } from '../../ui/game-module.ts';
import { Icon } from '../../ui/icon.tsx';
import { rememberPortrait, useSettings } from '../../ui/settings.ts';
import { forgetTableMemory, load, save } from '../../ui/storage.ts';
import { findCard, gameName, loadGame, type GameCard } from '../../shell/catalogue.ts';
import { botName } from '../../shell/seats/players.ts';
import { usePacing } from '../../shell/table/pacing.ts';
import { TableFrame } from '../../shell/table/table-frame.tsx';
import { Trophy } from '../../shell/table/trophy.tsx';
import { useUpdatesHeld } from '../../shell/updates.ts';
import { ScriptedGame } from './scripted-game.ts';

function readGuide({ game, guide }: GameModule): GameRecord {
  const parsed = parseRecord(guide.record, [game]);
  if (!parsed.ok) throw new Error(`The guided game is refused on line ${parsed.refusal.line}: ${parsed.refusal.code}.`);
  return parsed.value.record;
}

/** The guided game keeps its memory as a table of this name would. */
function lessonName({ game }: GameModule): string {
  return `guide-${game.id}`;
}

function progressName(module: GameModule): string {
  return `memory/${lessonName(module)}/played`;
}

function resume(module: GameModule, record: GameRecord): ScriptedGame {
  const game = new ScriptedGame(record, module.guide.seat);
  game.skip(load(progressName(module), z.int()) ?? 0);
  return game;
}

function Invitation({ module, onAgain }: { readonly module: GameModule; readonly onAgain: () => void }): ReactElement {
  const { t } = useTranslation();
  const { id: gameId, isForChildren } = module.game;
  const words = t('guide.done');
  useEffect(() => module.say?.(words), [module, words]);
  const actions = (
    <>
      <Link href="/" className={buttonClass()}>
        <Icon name="home" />
        {t('common.home')}
      </Link>
      <Link
        href={`/start/${gameId}${findCard(gameId)?.short ? '/short' : ''}`}
        replace
        className={buttonClass({ variant: 'primary', size: isForChildren ? 'large' : 'medium' })}
      >
        <Icon name="play" />
        {t('guide.play')}
      </Link>
    </>
  );
  return (
    <Dialog title={words} actions={actions}>
      <Stack>
        <Trophy />
        <p>{t('guide.next', { game: gameName(gameId) })}</p>
        <Button icon="repeat" onClick={onAgain}>
          {t('guide.again')}
        </Button>
      </Stack>
    </Dialog>
  );
}

function GuidedGame({ module, onAgain }: { readonly module: GameModule; readonly onAgain: () => void }): ReactElement {
  const { t } = useTranslation();
  const learner = module.guide.seat;
  const [record] = useState(() => readGuide(module));
  const [game] = useState(() => resume(module, record));
  const portrait = useSettings().portraits[module.game.id];
  const players = useMemo(
    () =>
      allSeats(record.options.players).map((seat) => {
        const isBot = seat !== learner;
        return {
          seat,
          name: isBot ? botName(seat) : t('player.you'),
          isBot,
          portrait: isBot ? undefined : portrait,
          status: null,
        };
      }),
    [record, learner, portrait, t],
  );
  const { view, history, hold, isCaughtUp, isAtRest } = usePacing(game, module, players);
  const isDone = isAtRest && history.length === record.entries.length;
  useEffect(() => game.playOthers(), [game]);
  useEffect(() => game.subscribe(() => save(progressName(module), game.played)), [game, module]);
  useEffect(() => {
    if (isDone) forgetTableMemory(lessonName(module));
  }, [isDone, module]);
  useUpdatesHeld();
  return (
    <TableFrame {...{ module, view, history, players }} options={formatOptions(record.game.options, record.options)}>
      <module.Table
        {...{ view, history, players, hold }}
        anchor={learner}
        canAct={isCaughtUp}
        play={game.play}
        memoryKey={`${lessonName(module)}/${learner}`}
        isShared={false}
        choosePortrait={(chosen) => rememberPortrait(module.game.id, chosen)}
        script={record.entries}
      />
      {isDone && <Invitation module={module} onAgain={onAgain} />}
    </TableFrame>
  );
}

export default function GuidePage({ card }: { readonly card: GameCard }): ReactElement {
  const module = use(loadGame(card.id));
  const [attempt, setAttempt] = useState(0);
  return <GuidedGame key={attempt} module={module} onAgain={() => setAttempt(attempt + 1)} />;
}
