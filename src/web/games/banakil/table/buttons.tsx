import { useState, type CSSProperties, type MouseEvent, type ReactElement } from 'react';
import { Button } from '../../../ui/button.tsx';
import type { IconName } from '../../../ui/icon.tsx';
import { useTap } from '../../../ui/touch.tsx';
import { THROW_MS } from '../play/actions.ts';
import type { TableModel } from '../play/table-model.ts';
import { t, useWords } from '../words/translate.ts';
import { ArrangeDialog } from './dialogs-on-demand.ts';
import styles from './buttons.module.css';
import type { PartProps } from './part.ts';

interface Command {
  readonly label: string;
  readonly shortcut: string;
  /** It is the likely next press, when there is no advice to follow. */
  readonly isReady: boolean;
  readonly isAdvised: boolean;
  /** It appears under the finger after another press, so the second tap of a double tap must not reach it. */
  readonly isGuarded?: boolean;
  run(): void;
}

function pickUpCommands({ actions, advice }: TableModel): Command[] {
  const { reach } = actions;
  const take = {
    label: reach > 0 ? t('button.takeCards', { count: reach }) : t('button.take'),
    shortcut: 'T',
    isReady: reach > 0,
    isAdvised: advice?.move?.type === 'take' && advice.move.count === reach,
    run: () => (reach > 0 ? actions.take(reach) : actions.reachFor(1)),
  };
  const draw = {
    label: t('button.draw'),
    shortcut: 'D',
    isReady: reach === 0,
    isAdvised: advice?.move?.type === 'draw',
  };
  return [{ ...draw, run: () => actions.draw() }, take];
}

function layCommands(model: TableModel): Command[] {
  const { view, hand, actions, advice, ready, canLay, isMyMove, isAdviceSelected } = model;
  const atOnce = { shortcut: 'L', isReady: true, isAdvised: false, isGuarded: true };
  if (view.hand.length === 0 && isMyMove) return [{ ...atOnce, label: t('button.goOut'), run: () => actions.goOut() }];
  const advised = isAdviceSelected ? advice?.move?.type : undefined;
  const lay = {
    label: t('button.lay'),
    shortcut: 'L',
    isReady: canLay,
    isAdvised: advised === 'run' || advised === 'set',
    run: () => actions.lay(hand.selected),
  };
  const layAll = { ...atOnce, label: t('button.layAll'), run: () => actions.layAll(ready) };
  return [
    hand.selected.length === 0 && ready.length > 0 ? layAll : lay,
    {
      label: t('button.discard'),
      shortcut: 'X',
      isReady: hand.selected.length === 1 && !canLay,
      isAdvised: advised === 'discard',
      run: () => actions.discard(hand.selected),
    },
  ];
}

function commandsOf(model: TableModel): Command[] {
  const { view, turn } = model;
  if (turn.thrown) return [];
  return view.phase === 'pick-up' || view.turn !== view.seat ? pickUpCommands(model) : layCommands(model);
}

function press(command: Command | undefined, { detail }: MouseEvent): void {
  if (!(command?.isGuarded && detail > 1)) command?.run();
}

/** The two main buttons keep their places, and the focus, as the turn goes from picking up to laying. */
export function Buttons({ model, layout }: PartProps): ReactElement {
  const { dir } = useWords();
  const { view, turn, isMyMove, ask, advice } = model;
  const [isArranging, setArranging] = useState(false);
  const tap = useTap(model);
  const takeBack = tap((now) => now.actions.takeBack());
  const canAsk = isMyMove && view.hand.length > 0 && !model.isThinking;
  return (
    <div className={styles.buttons} style={layout.buttons} dir={dir}>
      <div className={styles.tools}>
        <Tool icon="sort" label={t('button.arrange')} shortcut="S" onClick={tap(() => setArranging(true))} />
        {ask && <Tool icon="hint" label={t('button.hint')} shortcut="H" isIdle={!canAsk} onClick={ask} />}
        <Tool icon="undo" label={t('button.takeBack')} shortcut="Z" isIdle={!turn.canTakeBack} onClick={takeBack} />
      </div>
      <div className={styles.commands}>
        {turn.thrown && (
          <Button
            className={styles.takeBack}
            style={{ '--throw': `${THROW_MS}ms` } as CSSProperties}
            icon="undo"
            onClick={takeBack}
          >
            {t('button.takeDiscardBack')}
          </Button>
        )}
        {commandsOf(model).map((command, index) => (
          <Button
            key={index}
            className={styles.command}
            variant={isMyMove && (advice?.move ? command.isAdvised : command.isReady) ? 'primary' : 'secondary'}
            aria-disabled={!isMyMove}
            aria-keyshortcuts={command.shortcut}
            data-pointed={(isMyMove && command.isAdvised) || undefined}
            onClick={tap((now, event) => press(commandsOf(now).at(index), event))}
          >
            {command.label}
          </Button>
        ))}
      </div>
      {isArranging && <ArrangeDialog model={model} onClose={() => setArranging(false)} />}
    </div>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut: string;
  readonly isIdle?: boolean;
  readonly onClick: (event: MouseEvent) => void;
}

/** An icon with its word under it, since an icon alone is a riddle to a newcomer. */
function Tool({ icon, label, shortcut, isIdle, onClick }: ToolProps): ReactElement {
  return (
    <Button
      className={styles.tool}
      variant="ghost"
      icon={icon}
      aria-keyshortcuts={shortcut}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      {label}
    </Button>
  );
}
