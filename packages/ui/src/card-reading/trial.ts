import type { Card, CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { withEnoughLands } from '../builder/lands.ts';
import { msg, translate } from '../text/index.ts';

const NOTE = msg(
  'Ana holds the card, and has lands to pay for it. Edit the situation to try it against anything else.',
  'Ana hält die Karte und hat Länder, um sie zu bezahlen. Bearbeite die Situation, um sie gegen anderes auszuprobieren.',
);

/** A situation in which the card can be played at once, with something on both sides to aim it at. */
export function trialOf({ name, german }: Card, cards: CardSource): Scenario {
  const players = [
    { name: 'Ana', hand: [{ card: name }], battlefield: ['Grizzly Bears'] },
    { name: 'Ben', hand: ['Shock'], battlefield: ['Hill Giant', 'Memnite'] },
  ];
  const de = { title: german.join(' // ') || name, note: translate('de', NOTE) };
  return withEnoughLands({ title: name, note: translate('en', NOTE), de, players }, cards);
}
