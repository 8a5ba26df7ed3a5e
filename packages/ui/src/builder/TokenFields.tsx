import { MANA_TYPES } from '@uhrwerk/engine';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { capitalized, MANA_NAMES, msg } from '../text/index.ts';
import styles from './Builder.module.css';
import { type Building, NAMED_TOKENS, reveal } from './building.ts';
import { NumberField, SelectField, WordLabel } from './fields.tsx';
import { FLAGS } from './PileFields.tsx';
import { type CreatureToken, withCreatureToken, withToken } from './tokens.ts';

const TEXT = {
  subtype: msg('Creature type', 'Kreaturentyp (englisch)'),
  color: msg('Colour', 'Farbe'),
  power: msg('Power', 'Stärke'),
  toughness: msg('Toughness', 'Widerstandskraft'),
  text: msg('Abilities', 'Fähigkeiten (englisch)'),
  add: msg('Add the creature', 'Kreatur hinzufügen'),
};

export function TokenFields({ scenario, cards, seat, onChange }: Building & { seat: number }) {
  const t = useTranslate();
  const [token, setToken] = useState<CreatureToken>({
    subtype: 'Zombie',
    color: 'B',
    power: 2,
    toughness: 2,
    text: '',
  });
  const set = (change: Partial<CreatureToken>) => setToken({ ...token, ...change });
  return (
    <fieldset ref={reveal} className={styles.details} aria-label={t(FLAGS.token)}>
      <div className={styles.row}>
        {Object.entries(NAMED_TOKENS).map(([token, name]) => (
          <Button key={token} onClick={() => onChange(withToken(scenario, seat, token))}>
            {t(name)}
          </Button>
        ))}
      </div>
      <div className={styles.fields}>
        <WordLabel
          label={t(TEXT.subtype)}
          value={token.subtype}
          onChange={(typed) => typed && set({ subtype: typed.split(' ').map(capitalized).join(' ') })}
        />
        <SelectField
          label={t(TEXT.color)}
          value={token.color}
          options={MANA_TYPES.map((color) => [color, capitalized(t(MANA_NAMES[color]))])}
          onChange={(color) => set({ color: color as CreatureToken['color'] })}
        />
        <NumberField label={t(TEXT.power)} value={token.power} onChange={(power) => set({ power })} />
        <NumberField label={t(TEXT.toughness)} value={token.toughness} onChange={(toughness) => set({ toughness })} />
        <WordLabel
          label={t(TEXT.text)}
          placeholder="Flying, haste"
          value={token.text}
          onChange={(text) => set({ text: capitalized(text) })}
        />
        <Button onClick={() => onChange(withCreatureToken(scenario, seat, token, cards))}>{t(TEXT.add)}</Button>
      </div>
    </fieldset>
  );
}
