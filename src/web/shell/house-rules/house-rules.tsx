import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../../core/game.ts';
import type { OptionShape, OptionSpec } from '../../../core/options.ts';
import type { GameModule, Preset } from '../../ui/game-module.ts';
import type { LooseTranslate } from '../../ui/i18n.ts';
import styles from './house-rules.module.css';

/** Options as a record writes them. Any that are missing have their default. */
export type OptionTexts = Readonly<Record<string, string>>;

/** Every option but the number of players, which the seats decide. */
export function houseRulesOf(game: Game): [name: string, spec: OptionSpec<unknown>][] {
  return Object.entries<OptionSpec<unknown>>(game.options).filter(([name]) => name !== 'players');
}

export function playerCountsOf(game: Game): number[] {
  const { shape, default: usual } = game.options.players;
  return shape.kind === 'choice' ? shape.choices.map(Number).toSorted((a, b) => a - b) : [usual];
}

/** The names of the house rules on which two sets of options differ. */
export function differences(game: Game, options: OptionTexts, others: OptionTexts = {}): string[] {
  return houseRulesOf(game)
    .filter(([name, spec]) => (options[name] ?? String(spec.default)) !== (others[name] ?? String(spec.default)))
    .map(([name]) => name);
}

/** A preset's house rules for the table that these options seat. */
export function withPreset({ game, sidesOption }: GameModule, preset: Preset, options: OptionTexts): OptionTexts {
  const seating = { players: String(game.options.players.default), ...options };
  const sides = Object.entries(options).filter(([name]) => name === sidesOption?.name);
  return { ...Object.fromEntries(sides), ...(preset.forSeating?.(seating) ?? preset.options) };
}

export function presetOf(module: GameModule, options: OptionTexts): Preset | undefined {
  return module.presets.find(
    (preset) => differences(module.game, options, withPreset(module, preset, options)).length === 0,
  );
}

/** The house rules after a change of `players` or of sides. A preset stays chosen, though its target may differ. */
export function reseated(module: GameModule, options: OptionTexts, change: OptionTexts): OptionTexts {
  const preset = presetOf(module, options);
  const changed = { ...options, ...change };
  const rules = preset ? withPreset(module, preset, changed) : changed;
  return Object.fromEntries(Object.entries(rules).filter(([name]) => name !== 'players'));
}

/** Every house rule, spelled out. */
export function withDefaults(game: Game, options: OptionTexts): OptionTexts {
  return Object.fromEntries(houseRulesOf(game).map(([name, spec]) => [name, options[name] ?? String(spec.default)]));
}

interface OptionWords {
  label(option: string): string;
  about(option: string): string;
  choice(option: string, value: string): string;
  item(option: string, index: number): string;
  /** A number's highest value, which for some options means that there is no limit. */
  highest(option: string, value: string): string;
  preset(id: string): { label: string; about: string };
}

/** A game's words for its options and presets, so that one form serves every game. */
export function useOptionWords(gameId: string): OptionWords {
  const t = useTranslation(gameId as never).t as LooseTranslate;
  return {
    label: (option) => t(`option.${option}.label`),
    about: (option) => t(`option.${option}.about`),
    choice: (option, value) => t(`option.${option}.choice.${value.replaceAll('.', '_')}`),
    item: (option, index) => t(`option.${option}.item.${index}`),
    highest: (option, value) => t(`unlimited.${option}`, { defaultValue: value }),
    preset: (id) => ({ label: t(`preset.${id}.name`), about: t(`preset.${id}.about`) }),
  };
}

function wordValue(words: OptionWords, name: string, shape: OptionShape, value: string): string {
  if (shape.kind === 'choice') return words.choice(name, value);
  return Number(value) === shape.max ? words.highest(name, value) : value.replaceAll(',', ' · ');
}

/** Where this table departs from the rulebook, in plain words. */
export function ChangedRules({ game, options }: { readonly game: Game; readonly options: OptionTexts }): ReactNode {
  const words = useOptionWords(game.id);
  const changed = differences(game, options);
  if (changed.length === 0) return null;
  return (
    <dl className={styles.changed}>
      {houseRulesOf(game)
        .filter(([name]) => changed.includes(name))
        .map(([name, { shape }]) => (
          <div key={name}>
            <dt>{words.label(name)}</dt>
            <dd>{wordValue(words, name, shape, options[name])}</dd>
          </div>
        ))}
    </dl>
  );
}
