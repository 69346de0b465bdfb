import { use, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import * as z from 'zod/mini';
import { BOT_LEVELS, type BotLevel } from '../../../bots/bot.ts';
import type { Game } from '../../../core/game.ts';
import { allSeats, type Seat } from '../../../core/seat.ts';
import { LONGEST_NAME, type Profile } from '../../../table/protocol/names.ts';
import { FaceButton } from '../../shell/seats/face-button.tsx';
import { Face } from '../../shell/seats/face.tsx';
import type { GameModule } from '../../ui/game-module.ts';
import { Button } from '../../ui/button.tsx';
import { FormError, Select, Stack } from '../../ui/fields.tsx';
import { rememberPortrait, useSettings } from '../../ui/settings.ts';
import { useTableMemory } from '../../ui/storage.ts';
import { gameName, loadGame, type GameCard } from '../../shell/catalogue.ts';
import { Columns, Page, Panel } from '../../shell/frame/page.tsx';
import { HelpSwitch, rememberRules } from '../../shell/table-terms.tsx';
import { startLocalGame } from '../../shell/local-games.ts';
import { botName } from '../../shell/seats/players.ts';
import { useReport } from '../../ui/refusal-text.ts';
import { playerCountsOf, reseated, type OptionTexts } from '../../shell/house-rules/house-rules.tsx';
import { RulesPicker } from '../../shell/house-rules/rules-picker.tsx';
import { OFFERED_BOTS, PlayerCount, SeatList, SeatName } from '../../shell/seats/seat-list.tsx';
import styles from './setup.module.css';

type Occupant = Profile | { readonly bot: BotLevel };

interface Plan {
  readonly players: number;
  readonly options: OptionTexts;
  readonly help?: boolean;
  /** By seat, where the player has changed it. */
  readonly occupants: Readonly<Record<Seat, Occupant>>;
}

const OCCUPANT = z.union([
  z.object({ name: z.string(), portrait: z.optional(z.string()) }),
  z.object({ bot: z.enum(BOT_LEVELS) }),
]);

function planSchema(game: Game): z.ZodMiniType<Plan> {
  return z.object({
    players: z.literal(playerCountsOf(game)),
    options: z.record(z.string(), z.string()),
    help: z.optional(z.boolean()),
    occupants: z.record(z.string(), OCCUPANT),
  });
}

interface OccupantFieldsProps {
  readonly module: GameModule;
  readonly seat: Seat;
  readonly occupant: Occupant;
  readonly people: readonly string[];
  readonly onChange: (occupant: Occupant) => void;
}

function OccupantFields({ module, seat, occupant, people, onChange }: OccupantFieldsProps): ReactElement {
  const { t } = useTranslation();
  const isBot = 'bot' in occupant;
  const name = isBot ? botName(seat, people) : occupant.name;
  const choose = (value: string): void => {
    const bot = OFFERED_BOTS.find((level) => level === value);
    onChange(bot ? { bot } : { name: '' });
  };
  return (
    <>
      {isBot ? (
        <Face module={module} player={{ seat, name, isBot }} />
      ) : (
        <FaceButton
          module={module}
          player={{ ...occupant, seat, isBot }}
          label={t('setup.faceOf', { seat })}
          onChange={(portrait) => onChange({ name, portrait })}
        />
      )}
      {isBot ? (
        <SeatName name={name} />
      ) : (
        <input
          className={styles.nameInput}
          aria-label={t('setup.nameOf', { seat })}
          placeholder={t('setup.name')}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          value={name}
          onChange={(event) => onChange({ ...occupant, name: event.target.value })}
        />
      )}
      <Select
        aria-label={t('setup.whoSits', { seat })}
        value={isBot ? occupant.bot : 'person'}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="person">{t('setup.person')}</option>
        {OFFERED_BOTS.map((level) => (
          <option key={level} value={level}>
            {t(`player.level.${level}`)}
          </option>
        ))}
      </Select>
    </>
  );
}

interface LocalSetupPageProps {
  readonly card: GameCard;
  /** Who fills the seats to begin with. */
  readonly company: 'bots' | 'shared';
}

/** Seats and rules for a game on this device. It opens as it was last left. */
export default function LocalSetupPage({ card, company }: LocalSetupPageProps): ReactElement {
  const { t } = useTranslation();
  const module = use(loadGame(card.id));
  const { game } = module;
  const [, navigate] = useLocation();
  const report = useReport();
  const { name, portraits } = useSettings();
  const fresh: Plan = { players: game.options.players.default, options: {}, occupants: {} };
  const [plan, setPlan] = useTableMemory(`setup/${card.id}`, company, fresh, planSchema(game));

  const usualOccupant = (seat: Seat): Occupant => {
    if (seat === 1) return { name, portrait: portraits[game.id] };
    return company === 'shared' ? { name: '' } : { bot: card.defaultBot };
  };
  const seats = allSeats(plan.players).map((seat) => plan.occupants[seat] ?? usualOccupant(seat));
  const rules = { ...plan.options, players: String(plan.players) };
  const people = seats.flatMap((occupant) => ('name' in occupant ? [occupant.name] : []));
  const hasPerson = people.length > 0;
  const seatOccupant = (seat: Seat, occupant: Occupant): void => {
    setPlan({ ...plan, occupants: { ...plan.occupants, [seat]: occupant } });
    if (seat === 1 && 'name' in occupant && occupant.portrait) rememberPortrait(game.id, occupant.portrait);
  };
  const start = (): void => {
    const { options, help } = plan;
    const path = startLocalGame({ game, options, help, seats });
    if (!path.ok) return report(path.refusal);
    rememberRules(module, rules, help);
    navigate(path.value, { replace: true });
  };
  return (
    <Page isWide title={gameName(card.id)}>
      <Columns>
        <Panel title={t(`setup.title.${company}`)}>
          <PlayerCount
            game={game}
            value={plan.players}
            onChange={(players) =>
              setPlan({ ...plan, players, options: reseated(module, rules, { players: String(players) }) })
            }
          />
          <SeatList game={game} players={plan.players} options={plan.options}>
            {(seat) => (
              <OccupantFields
                module={module}
                seat={seat}
                occupant={seats[seat - 1]}
                people={people}
                onChange={(occupant) => seatOccupant(seat, occupant)}
              />
            )}
          </SeatList>
          <FormError>{!hasPerson && t('setup.needsPerson')}</FormError>
        </Panel>
        <Stack>
          <Panel>
            <RulesPicker module={module} options={rules} onChange={(options) => setPlan({ ...plan, options })} />
            {card.hasHelp && <HelpSwitch value={plan.help} onChange={(help) => setPlan({ ...plan, help })} />}
          </Panel>
          <Button variant="primary" size="large" icon="play" disabled={!hasPerson} onClick={start}>
            {t('setup.start')}
          </Button>
        </Stack>
      </Columns>
    </Page>
  );
}
