import type { Ability, Card, GameSetup, PlayerSetup } from '@uhrwerk/engine';
import { Chance } from '@uhrwerk/engine/bots';
import { BASIC_LANDS } from '../automated.ts';
import { repeated } from '../measure.ts';

const FORMATS: readonly GameSetup['format'][] = [
  { name: 'free-for-all' },
  { name: 'clockwise' },
  { name: 'endless', variant: 'timed', reward: 'extra-turn' },
  { name: 'endless', variant: 'true-highlander', reward: 'extra-untap' },
  { name: 'endless', variant: 'mutual-destruction', reversal: 'each-round' },
];

const LANDS = [...BASIC_LANDS, ...BASIC_LANDS, 'Snow-Covered Wastes'];

const standsAlone = ({ faces: [{ types, subtypes }] }: Card): boolean =>
  !types.includes('instant') && !types.includes('sorcery') && !subtypes.includes('Aura');

/**
 * Deals games in which much happens in few turns: the lands are out, and life is low. One in four starts from decks,
 * and the others in the middle of play. `featured` cards begin in the first player's hand.
 */
export function dealer(pool: readonly Card[]) {
  const permanents = pool.filter(standsAlone);
  return (seed: number, featured: readonly string[] = []): GameSetup => {
    const chance = new Chance(seed);
    const some = (count: number, cards = pool) => repeated(count, () => chance.pick(cards).name);
    const format = chance.pick(FORMATS);
    const fewest = format?.name === 'free-for-all' ? 2 : 3;
    const seats = chance.between(0, 9) === 0 ? chance.between(fewest, 7) : fewest;
    const startsFromDecks = featured.length === 0 && chance.between(0, 3) === 0;
    const zones = (seat: number): Omit<PlayerSetup, 'name'> =>
      startsFromDecks
        ? { deck: some(30), battlefield: LANDS }
        : {
            hand: seat === 0 && featured.length > 0 ? featured : some(4),
            battlefield: [...LANDS, ...some(3, permanents)],
            graveyard: some(3),
            library: [...some(15), ...BASIC_LANDS],
          };
    const players = repeated(seats, (seat) => ({
      name: `Seat ${seat + 1}`,
      life: chance.between(2, 12),
      ...zones(seat),
    }));
    return { seed, format, players };
  };
}

/** What the choosiest cards ask for, such as creatures of every type, mana from creatures or an Arcane spell. */
const PROPS = {
  battlefield: [
    ...repeated(3, () => 'Avian Changeling'),
    ...['Birds of Paradise', 'Birds of Paradise', 'Willbender', 'Isamaru, Hound of Konda'],
    { card: 'Memnite', token: true },
  ],
  graveyard: ['Jace Beleren', 'Memnite'],
  hand: ['Lava Spike', 'Colossus of Sardia'],
  opposite: [...repeated(3, () => 'Hill Giant'), 'Memnite', 'Wu Light Cavalry', { card: 'Willbender', faceDown: true }],
};

/** A long game for a card that ordinary ones don't play. A permanent that nothing can cast begins on the battlefield. */
export function tailoredTo(card: Card, seed: number): GameSetup {
  const [{ manaCost, types, abilities }] = card.faces;
  const beginsInPlay = manaCost === null && !types.includes('land') && standsAlone(card) && !abilities.some(isSuspend);
  const lands = [...repeated(3, () => LANDS).flat(), ...repeated(5, () => 'Wastes')];
  const library = repeated(40, () => 'Wastes');
  const own = {
    battlefield: [...lands, ...PROPS.battlefield, ...(beginsInPlay ? [card.name] : [])],
    hand: [...PROPS.hand, ...(beginsInPlay ? [] : repeated(4, () => card.name))],
    graveyard: PROPS.graveyard,
  };
  const other = { battlefield: [...LANDS, ...PROPS.opposite], hand: ['Shock', 'Shock', 'Memnite', 'Memnite'] };
  return {
    seed,
    players: [own, other].map((zones, seat) => ({ name: `Seat ${seat + 1}`, life: 100, library, ...zones })),
  };
}

const isSuspend = ({ keyword }: Ability): boolean => keyword === 'suspend';
