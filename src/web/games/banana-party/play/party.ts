import { useState } from 'react';
import type { Hint } from '../../../../bots/bot.ts';
import type { BananaParty } from '../../../../games/banana-party/game.ts';
import { limbsOf, type Limb } from '../../../../games/banana-party/limb.ts';
import type { PartyMove } from '../../../../games/banana-party/move.ts';
import type { Player, TableProps } from '../../../ui/game-module.ts';
import { useHintRequest, type HintRequest } from '../../../ui/hint-request.ts';
import { useWords } from '../words.ts';
import type { Landmark } from './gestures.ts';
import { useGuide, type Guide } from './guide.ts';
import { useHanging, type Hanging } from './hanging.ts';
import { useMoves, type Moves } from './moves.ts';
import { usePlayback, type Playback } from './playback.ts';

export interface Coach extends HintRequest<Hint<BananaParty>> {
  readonly isOffered: boolean;
}

function useCoach(table: TableProps<BananaParty>, { decision, task, refuse }: Moves): Coach {
  const t = useWords();
  const request = useHintRequest(`${decision}/${task}`, {
    request: () => (task ? table.askCoach?.(table.view, []) : undefined),
    onFailure: () => refuse(t('coach.failed')),
  });
  return { ...request, isOffered: table.askCoach !== undefined && !table.script };
}

/** All that the parts of the table draw from, and act through. */
export interface Party extends Playback, Moves, Guide {
  readonly players: readonly Player[];
  /** How many there have been, counting the one that is being played out. */
  readonly entries: number;
  /** Names a game that is played on this device, and not just watched. */
  readonly gameId: string | null;
  readonly isShared: boolean;
  readonly choosePortrait: ((portrait: string) => void) | undefined;
  /** Whether limbs show their letters and numbers, because the words on the screen use them. */
  readonly showsNames: boolean;
  /** One of the limbs that may be tapped, for a hand to point at until the player has got the idea. */
  readonly example: Limb | null;
  readonly hanging: Hanging;
  readonly coach: Coach;
  /** The move that the guide or the coach is showing. */
  readonly suggestion: PartyMove | null;
  /** Where the pointing hand is. */
  readonly pointed: Landmark | null;
  /** The limb that is going round. */
  readonly turning: Limb | null;
  /** Whether the monkeys on the anchor's walls may be seen. */
  readonly showsMonkeys: boolean;
  readonly isPlaying: boolean;
  /** Present where a player must hold a button to see their own monkeys. */
  readonly peek: ((isPeeking: boolean) => void) | null;
}

function pointedLandmark({ task }: Moves, hanging: Hanging, suggestion: PartyMove | null): Landmark | null {
  if (task === 'roll') return 'die';
  if (task === 'rotate') return suggestion?.type === 'rotate' ? `limb-${suggestion.limb}` : null;
  if (task !== 'hang') return null;
  if (hanging.chosen === undefined) return 'done';
  return hanging.suggested.length > 0 ? `limb-${hanging.suggested[0].limb}` : null;
}

function turningLimb({ animation }: Playback, { pending }: Moves): Limb | null {
  if (pending?.type === 'rotate') return pending.limb;
  return animation?.told.type === 'rotate' && animation.stage === 'suspense' ? animation.told.limb : null;
}

/** Before a seat's first monkey is hung, and before its first limb is turned. */
function isNewAt({ task }: Moves, hanging: Hanging, { history, anchor }: Playback): boolean {
  if (task === null || task === 'roll' || hanging.monkeys.length > 0) return false;
  return !history.some((told) => told.type === task && told.seat === anchor);
}

/** A table's memory key starts with its id. */
function gameIdOf({ script, memoryKey }: TableProps<BananaParty>): string | null {
  return script ? 'guide' : (memoryKey?.split('/')[0] ?? null);
}

export function useParty(table: TableProps<BananaParty>): Party {
  const playback = usePlayback(table);
  const moves = useMoves(table, playback);
  const guide = useGuide(table, playback);
  const coach = useCoach(table, moves);
  const suggestion = moves.task && (moves.scripted ?? coach.hint?.move ?? null);
  const hanging = useHanging(table, moves, suggestion);

  const [isPeeking, setPeeking] = useState(false);
  const isPlaying = playback.view.seat !== null && !table.replay;
  const isCovered = isPlaying && table.isShared && moves.task !== 'hang';

  // By chance, or every child who follows the hand would hide a monkey on the same limb.
  const [luck] = useState(Math.random);
  const limbs = limbsOf(playback.anchor, table.players.length);
  const needsExample = !suggestion && isNewAt(moves, hanging, playback);

  return {
    ...playback,
    ...moves,
    ...guide,
    players: table.players,
    entries: table.history.length,
    gameId: isPlaying ? gameIdOf(table) : null,
    isShared: table.isShared,
    choosePortrait: table.choosePortrait,
    showsNames: table.replay !== undefined || coach.hint !== undefined,
    example: needsExample ? limbs[Math.floor(luck * limbs.length)] : null,
    hanging,
    coach,
    suggestion,
    pointed: pointedLandmark(moves, hanging, suggestion),
    turning: turningLimb(playback, moves),
    showsMonkeys: !isCovered || isPeeking,
    isPlaying,
    peek: isCovered ? setPeeking : null,
  };
}
