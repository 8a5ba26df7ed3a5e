import { characteristicsOf, controllerOf, type PlayerId, type Traits } from '@uhrwerk/engine';
import { JUDGE_WORDS, PERMANENT_TYPES } from '@uhrwerk/engine/cards';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { NumberField, SelectField, WordLabel } from '../builder/fields.tsx';
import { signedSize } from '../text/edits.ts';
import { capitalized, keywordName, msg, TYPES } from '../text/index.ts';
import { type Editing, Fields, Row, Section, useDuration } from './parts.tsx';

const TEXT = {
  title: msg('Size, types, abilities, controller', 'Größe, Typen, Fähigkeiten, Kontrolle'),
  controller: msg('Controller', 'Kontrolliert von'),
  power: msg('Power', 'Stärke'),
  toughness: msg('Toughness', 'Widerstandskraft'),
  gets: msg('Gets {size}', 'Erhält {size}'),
  becomes: msg('Becomes {size}', 'Wird {size}'),
  subtype: msg('Add a subtype', 'Untertyp hinzufügen (englisch)'),
  losesAll: msg('Loses all abilities', 'Verliert alle Fähigkeiten'),
};

export function TraitEdits({ game, voice: { t, name, locale }, id: card, edit }: Editing) {
  const [until, duration] = useDuration();
  const [size, setSize] = useState<readonly [number, number]>([1, 1]);
  const { types, abilities } = characteristicsOf(game, card);
  const modify = (traits: Traits, controller: PlayerId | null = null) =>
    edit({ type: 'modify', card, traits, controller, until });
  return (
    <Section title={TEXT.title}>
      <Fields>
        {duration}
        <SelectField
          label={t(TEXT.controller)}
          value={String(controllerOf(game, card))}
          options={game.state.present.map((player) => [String(player), name(player)])}
          onChange={(player) => modify({}, Number(player))}
        />
        <NumberField label={t(TEXT.power)} value={size[0]} min={-999} onChange={(n) => setSize([n, size[1]])} />
        <NumberField label={t(TEXT.toughness)} value={size[1]} min={-999} onChange={(n) => setSize([size[0], n])} />
        <Button onClick={() => modify({ gets: size })}>{t(TEXT.gets, { size: signedSize(size) })}</Button>
        <Button onClick={() => modify({ size })}>{t(TEXT.becomes, { size: size.join('/') })}</Button>
        <WordLabel label={t(TEXT.subtype)} value="" onChange={(word) => modify({ subtypes: [capitalized(word)] })} />
        <Button onClick={() => modify({ loses: 'all' })}>{t(TEXT.losesAll)}</Button>
      </Fields>
      <Row>
        {PERMANENT_TYPES.map((type) => {
          const has = types.includes(type);
          // With no size it would die at once (704.5f).
          const gaining = { types: [type], ...(type === 'creature' && { size }) };
          return (
            <Button key={type} aria-pressed={has} onClick={() => modify(has ? { losesTypes: [type] } : gaining)}>
              {t(TYPES[type])}
            </Button>
          );
        })}
      </Row>
      <Row>
        {JUDGE_WORDS.keywords.map((word) => {
          const has = abilities.some(({ keyword }) => keyword === word);
          return (
            <Button key={word} aria-pressed={has} onClick={() => modify({ [has ? 'loses' : 'gains']: [word] })}>
              {keywordName(locale, word)}
            </Button>
          );
        })}
      </Row>
    </Section>
  );
}
