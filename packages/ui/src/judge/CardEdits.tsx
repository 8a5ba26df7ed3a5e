import { characteristicsOf, controllerOf, objectAt } from '@uhrwerk/engine';
import { JUDGE_WORDS } from '@uhrwerk/engine/cards';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { WordLabel } from '../builder/fields.tsx';
import { COST_LINES } from '../text/edits.ts';
import { capitalized, describeAbility, msg, ZONES } from '../text/index.ts';
import { CounterAmounts } from './Amounts.tsx';
import { type Editing, Fields, Row, Section, Verdicts } from './parts.tsx';
import { TraitEdits } from './TraitEdits.tsx';

const TEXT = {
  tap: msg('Tap', 'Tappen'),
  untap: msg('Untap', 'Enttappen'),
  copy: msg('Token copy', 'Spielstein-Kopie'),
  cost: msg('A line in its cost', 'Eine Zeile in den Kosten'),
  mana: msg('Mana, such as 2 or 1R', 'Mana, etwa 2 oder 1R'),
  trigger: msg('A trigger onto the stack', 'Eine ausgelöste Fähigkeit auf den Stapel'),
  unread: msg('One that I apply by hand', 'Eine, die ich von Hand umsetze'),
};

const DESTINATIONS = ['battlefield', 'graveyard', 'exile', 'hand', 'library', 'command'] as const;

export function CardEdits(editing: Editing) {
  const { game, voice, id: card, edit } = editing;
  const { t } = voice;
  const { zone, tapped, counters } = objectAt(game, card);
  const { abilities, types } = characteristicsOf(game, card);
  const isPermanent = zone === 'battlefield';
  const turning = tapped ? 'untap' : 'tap';
  const triggers = abilities
    .filter(({ kind }) => kind === 'triggered')
    .map((each) => describeAbility(voice.locale, each).title);
  const copy = () => edit({ type: 'createTokens', player: controllerOf(game, card), token: card, count: 1 });
  return (
    <>
      <Row>
        {isPermanent && <Button onClick={() => edit({ type: turning, card })}>{t(TEXT[turning])}</Button>}
        {DESTINATIONS.filter((to) => to !== zone).map((to) => (
          <Button key={to} onClick={() => edit({ type: 'move', card, to })}>
            → {capitalized(t(ZONES[to]))}
          </Button>
        ))}
        {isPermanent && <Button onClick={copy}>{t(TEXT.copy)}</Button>}
      </Row>
      {(isPermanent || zone === 'exile') && (
        <Fields>
          <CounterAmounts {...editing} has={counters} usual={types.includes('creature') ? ['+1/+1', '-1/-1'] : []} />
        </Fields>
      )}
      {(isPermanent || zone === 'stack') && <TraitEdits {...editing} />}
      <CostLine {...editing} />
      <Section title={TEXT.trigger}>
        {[...triggers.entries()].map(([ability, text]) => (
          <Button key={ability} onClick={() => edit({ type: 'trigger', card, ability })}>
            {ability + 1}. {text}
          </Button>
        ))}
        <Button onClick={() => edit({ type: 'trigger', card, ability: null })}>{t(TEXT.unread)}</Button>
      </Section>
      <Verdicts {...editing} />
    </>
  );
}

function CostLine({ game, voice: { t }, id: card, edit }: Editing) {
  const [typed, setTyped] = useState('1');
  const mana = typed
    .toUpperCase()
    .replace(/[{}\s]/g, '')
    .replace(/\d+|./g, '{$&}');
  return (
    <Section title={TEXT.cost} open={objectAt(game, card).zone === 'stack'}>
      <Fields>
        <WordLabel label={t(TEXT.mana)} value={typed} onChange={(text) => text && setTyped(text)} />
      </Fields>
      <Row>
        {JUDGE_WORDS.costs.map((action) => (
          <Button key={action} onClick={() => edit({ type: 'changeCost', card, action, mana })}>
            {t(COST_LINES[action], { mana })}
          </Button>
        ))}
      </Row>
    </Section>
  );
}
