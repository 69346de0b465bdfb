import type { ReactElement, ReactNode } from 'react';
import { hasPartners, scoresByPlayer, type BanakilOptions } from '../../../../games/banakil/options.ts';
import { cardPoints } from '../../../../games/banakil/score.ts';
import { isReachable } from '../scores/target.ts';
import { teach as t, useWords } from '../words/translate.ts';
import { cardsNamed, Example } from './example.tsx';
import styles from './rules.module.css';

interface SectionProps {
  readonly title: string;
  readonly lines: readonly string[];
  readonly children?: ReactNode;
}

function Section({ title, lines, children }: SectionProps): ReactElement {
  return (
    <div className={styles.section}>
      <h3>{title}</h3>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {children && <div className={styles.examples}>{children}</div>}
    </div>
  );
}

const WORTH = { low: '3S 6H', high: '7D KC', ace: 'AS', two: '2H', joker: 'JK' };
const KINDS = ['low', 'high', 'ace', 'two', 'joker'] as const;

function rulebookScoring(options: BanakilOptions): string[] {
  return [
    t('rules.score.out'),
    t('rules.score.hand'),
    t(`rules.score.double.${options['double-hand']}`),
    t(`rules.score.emptyDeck.${options['empty-deck']}`),
  ];
}

function scoringByPlayer(options: BanakilOptions): string[] {
  const partners = hasPartners(options);
  const sides = options.scoring === 'summed' ? 'summed' : 'traditional';
  return [
    t('rules.byPlayer.own'),
    t('rules.byPlayer.out'),
    t('rules.byPlayer.others'),
    t(`rules.byPlayer.hand.${partners ? 'partners' : 'alone'}`),
    ...(partners ? [t(`rules.byPlayer.sides.${sides}`)] : []),
    t('rules.byPlayer.rounding'),
    options['empty-deck'] === 'void' ? t('rules.score.emptyDeck.void') : t('rules.byPlayer.emptyDeck'),
  ];
}

/** The illustrated rules, as these options have them. */
export function Rules({ options }: { readonly options: BanakilOptions }): ReactElement {
  useWords();
  const { target, rounds } = options;
  const end = isReachable(target) ? t('rules.aim.end', { target, count: rounds }) : t('rules.aim.rounds', { rounds });
  const company = hasPartners(options) ? 'partners' : 'alone';
  return (
    <div className={styles.rules}>
      <Section title={t('rules.aim.title')} lines={[t('rules.aim.text'), t(`rules.aim.${company}`), end]} />
      <Section
        title={t('rules.turn.title')}
        lines={[
          t(`rules.turn.pickUp.${options.take}`),
          t('rules.turn.lay'),
          t('rules.turn.discard'),
          t(`rules.turn.opening.${options.opening}`),
          t('rules.turn.idle'),
        ]}
      >
        {options.take === 'any' ? (
          <Example cards="KC 4D 9S 6D 3C" marked="9S 6D 3C" caption={t('rules.example.takeAny')} />
        ) : (
          <Example cards="KC 4D 9S 6D 3C" marked="3C" caption={t('rules.example.takeTop')} />
        )}
      </Section>
      <Section title={t('rules.melds.title')} lines={[t('rules.melds.run'), t('rules.melds.set')]}>
        <Example cards="run 9C 10C JC QC" caption={t('rules.example.run')} />
        <Example cards="set AS AH AD" caption={t('rules.example.set')} />
        <Example cards="KS KH KD" caption={t('rules.example.kings')} isWrong />
      </Section>
      <Section
        title={t('rules.wilds.title')}
        lines={[t('rules.wilds.text'), t(`rules.wilds.twosInSets.${options['twos-in-sets']}`)]}
      >
        <Example cards="run 5H JK 7H" caption={t('rules.example.joker')} />
        <Example cards="run 9S 10S 2D" caption={t('rules.example.two')} />
        <Example cards="2S 5D 2C" caption={t('rules.example.twoTwos')} isWrong />
      </Section>
      <Section
        title={t('rules.adding.title')}
        lines={[t(`rules.adding.${company}`), t('rules.adding.two'), t(`rules.adding.swap.${options['joker-swap']}`)]}
      >
        <Example from="run 5D 2S 7D" cards="run 5D 6D 7D 2S" marked="6D" caption={t('rules.example.displace')} />
        <Example from="run 8C JK 10C" cards="run 8C 9C 10C" marked="9C" caption={t('rules.example.swap')} />
      </Section>
      {options.wilds === 'free' && (
        <Section title={t('rules.free.title')} lines={[t('rules.free.add'), t('rules.free.swap')]}>
          <Example from="run 2C 5D 6D" cards="run 5D 6D 2C 8D" marked="8D" caption={t('rules.example.slide')} />
          <Example from="run 5D 6D JK" cards="run 4D 5D 6D" marked="4D" caption={t('rules.example.freeSwap')} />
        </Section>
      )}
      <Section
        title={t('rules.score.title')}
        lines={scoresByPlayer(options) ? scoringByPlayer(options) : rulebookScoring(options)}
      >
        {KINDS.map((kind) => (
          <Example
            key={kind}
            cards={WORTH[kind]}
            caption={t(`rules.worth.${kind}`, { points: cardPoints(cardsNamed(WORTH[kind])[0], options) })}
          />
        ))}
      </Section>
      <Section
        title={t('rules.controls.title')}
        lines={[t('rules.controls.tap'), t('rules.controls.drag'), t('rules.controls.keys')]}
      />
    </div>
  );
}
