import { Biohazard, Crown, Diff, Ellipsis, Star, Swords } from 'lucide-react';
import { msg } from '../../text/index.ts';
import { useTable } from '../table.ts';
import styles from './sheets.module.css';

const ALWAYS = [
  [Diff, msg('Tap to change your life, hold for fives.', 'Tippen ändert dein Leben, Halten zählt in Fünfern.')],
  [Swords, msg('Whom you may attack.', 'Wen du angreifen darfst.')],
  [Biohazard, msg('Tap to count poison.', 'Antippen, um Gift zu zählen.')],
  [Ellipsis, msg('Your name: extra turn, out, go home.', 'Dein Name: Extrazug, ausscheiden, heimgehen.')],
] as const;

const BY_VARIANT = {
  timed: [Star, msg('Your victory points.', 'Deine Siegpunkte.')],
  'true-highlander': [Crown, msg('You have never been out.', 'Du bist noch nie ausgeschieden.')],
  'mutual-destruction': [
    Star,
    msg(
      'Tap for each permanent of others that you remove.',
      'Antippen für jede fremde bleibende Karte, die du entfernst.',
    ),
  ],
} as const;

/** The signs on a seat. */
export function Legend() {
  const { state, voice } = useTable();
  const { variant } = state.format;
  return (
    <ul className={styles.legend}>
      {[...ALWAYS, ...(variant ? [BY_VARIANT[variant]] : [])].map(([Sign, text]) => (
        <li key={text.en}>
          <Sign /> {voice.t(text)}
        </li>
      ))}
    </ul>
  );
}
