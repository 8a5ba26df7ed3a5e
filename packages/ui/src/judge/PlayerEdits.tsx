import { type Color, type JudgeKeyword, MANA_TYPES, playerAt, seatOf } from '@uhrwerk/engine';
import { JUDGE_WORDS } from '@uhrwerk/engine/cards';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { Mana } from '../base/Mana.tsx';
import { NAMED_TOKENS } from '../builder/building.ts';
import { NumberField, SelectField, WordLabel } from '../builder/fields.tsx';
import { capitalized, keywordName, MANA_NAMES, msg } from '../text/index.ts';
import { Amount, CounterAmounts } from './Amounts.tsx';
import { type Editing, Fields, Row, Section, Verdicts } from './parts.tsx';

const TEXT = {
  life: msg('Life', 'Lebenspunkte'),
  poison: msg('Poison', 'Gift'),
  draw: msg('Draw a card', 'Eine Karte ziehen'),
  mana: msg('Add mana: {color}', 'Mana erzeugen: {color}'),
  tokens: msg('Tokens', 'Spielsteine'),
  count: msg('How many', 'Wie viele'),
  subtype: msg('Creature type', 'Kreaturentyp (englisch)'),
  color: msg('Colour', 'Farbe'),
  power: msg('Power', 'Stärke'),
  toughness: msg('Toughness', 'Widerstandskraft'),
  keyword: msg('Keyword', 'Schlüsselwort'),
  create: msg('Create the creature', 'Kreatur erzeugen'),
};

export function PlayerEdits(editing: Editing) {
  const { game, voice, id: player, edit } = editing;
  const { t } = voice;
  const { life, poison } = seatOf(game.state, player);
  return (
    <>
      <Fields>
        <Amount label={t(TEXT.life)} value={life} onChange={(life) => edit({ type: 'setLife', player, life })} />
        <Amount
          label={t(TEXT.poison)}
          value={poison}
          onChange={(poison) => poison >= 0 && edit({ type: 'setPoison', player, poison })}
        />
        <CounterAmounts {...editing} has={playerAt(game, player).counters} usual={[]} />
        <Button onClick={() => edit({ type: 'draw', player, count: 1 })}>{t(TEXT.draw)}</Button>
      </Fields>
      <Row>
        {MANA_TYPES.map((type) => (
          <Button
            key={type}
            aria-label={t(TEXT.mana, { color: t(MANA_NAMES[type]) })}
            onClick={() => edit({ type: 'addMana', player, mana: `{${type}}` })}
          >
            <Mana symbols={`{${type}}`} />
          </Button>
        ))}
      </Row>
      <Tokens {...editing} />
      <Verdicts {...editing} />
    </>
  );
}

function Tokens({ voice: { t, locale }, id: player, edit }: Editing) {
  const [form, setForm] = useState({ count: 1, subtype: 'Zombie', color: 'B', power: 2, toughness: 2, keyword: '' });
  const set = (change: Partial<typeof form>) => setForm({ ...form, ...change });
  const { count, subtype, color, power, toughness, keyword } = form;
  const creature = {
    subtypes: subtype.split(/\s+/).map(capitalized),
    size: [power, toughness] as const,
    colors: color === 'C' ? [] : [color as Color],
    keywords: keyword ? [keyword as JudgeKeyword] : [],
  };
  return (
    <Section title={TEXT.tokens}>
      <Row>
        {Object.entries(NAMED_TOKENS).map(([token, name]) => (
          <Button key={token} onClick={() => edit({ type: 'createTokens', player, token, count })}>
            {t(name)}
          </Button>
        ))}
      </Row>
      <Fields>
        <NumberField label={t(TEXT.count)} value={count} min={1} onChange={(count) => set({ count })} />
        <WordLabel label={t(TEXT.subtype)} value={subtype} onChange={(subtype) => subtype && set({ subtype })} />
        <NumberField label={t(TEXT.power)} value={power} onChange={(power) => set({ power })} />
        <NumberField label={t(TEXT.toughness)} value={toughness} onChange={(toughness) => set({ toughness })} />
        <SelectField
          label={t(TEXT.color)}
          value={color}
          options={MANA_TYPES.map((type) => [type, capitalized(t(MANA_NAMES[type]))])}
          onChange={(color) => set({ color })}
        />
        <SelectField
          label={t(TEXT.keyword)}
          value={keyword}
          options={[['', '–'], ...JUDGE_WORDS.keywords.map((word) => [word, keywordName(locale, word)] as const)]}
          onChange={(keyword) => set({ keyword })}
        />
      </Fields>
      <Button onClick={() => edit({ type: 'createTokens', player, token: creature, count })}>{t(TEXT.create)}</Button>
    </Section>
  );
}
