import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { msg } from '../../text/index.ts';
import formStyles from '../form/form.module.css';
import { useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';
import styles from './sheets.module.css';

export const DICE = msg('Dice', 'Würfel');

const TEXT = {
  die: msg('d{n}', 'W{n}'),
  coin: msg('Coin', 'Münze'),
  heads: msg('Heads', 'Kopf'),
  tails: msg('Tails', 'Zahl'),
  player: msg('A player', 'Ein Spieler'),
};

const SIDES = [4, 6, 8, 10, 12, 20];

/** With a full stop, a 6 is no 9 from across the table. */
const facesOf = (sides: number) => Array.from({ length: sides }, (_, face) => `${face + 1}`.replace(/^[69]$/, '$&.'));

export function DiceSheet() {
  const { state, voice } = useTable();
  const { t, name } = voice;
  const [{ count, face }, setRoll] = useState({ count: 0, face: '' });
  const dice: [label: string, faces: string[]][] = [
    ...SIDES.map((n): [string, string[]] => [t(TEXT.die, { n }), facesOf(n)]),
    [t(TEXT.coin), [t(TEXT.heads), t(TEXT.tails)]],
    [t(TEXT.player), state.present.map(name)],
  ];
  const roll = (faces: string[]) =>
    setRoll({ count: count + 1, face: faces[Math.floor(Math.random() * faces.length)] ?? '' });
  return (
    <Sheet title={DICE}>
      <output className={styles.rolled}>
        <span key={count}>{face}</span>
      </output>
      <div className={formStyles.actions}>
        {dice.map(([label, faces]) => (
          <Button key={label} onClick={() => roll(faces)}>
            {label}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
