import { BASIC_LAND_TYPES, type Card, parseMana } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { msg, translate } from '../text/index.ts';

const NOTE = msg(
  'Ana holds the card, and has lands to pay for it. Edit the situation to try it against anything else.',
  'Ana hält die Karte und hat Länder, um sie zu bezahlen. Bearbeite die Situation, um sie gegen anderes auszuprobieren.',
);

/** For X, a kicker or an ability. */
const SPARE_MANA = 3;
const MAX_LANDS = 20;

/** A situation in which the card can be played at once, with something on both sides to aim it at. */
export function trialOf({ name, german, faces }: Card): Scenario {
  const costs = faces.map(({ manaCost }) => parseMana(manaCost ?? ''));
  const symbols = costs.flatMap((cost) => cost.symbols);
  const generic = Math.max(...costs.map((cost) => cost.generic));
  const landFor = (symbol: string) =>
    Object.entries(BASIC_LAND_TYPES).find(([, color]) => symbol.includes(color))?.[0] ?? 'Wastes';
  const colored = symbols.map(landFor);
  const spare = Array<string>(Math.min(generic + SPARE_MANA, MAX_LANDS)).fill(colored.at(-1) ?? 'Wastes');
  return {
    title: name,
    note: translate('en', NOTE),
    de: { title: german.join(' // ') || name, note: translate('de', NOTE) },
    players: [
      { name: 'Ana', hand: [{ card: name }], battlefield: [...colored, ...spare, 'Grizzly Bears'] },
      { name: 'Ben', hand: ['Shock'], battlefield: ['2 Mountain', 'Hill Giant', 'Memnite'] },
    ],
  };
}
