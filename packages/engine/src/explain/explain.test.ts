import { describe, expect, test } from 'vitest';
import { cardSource, combineSources } from '../cards/source.ts';
import { characteristicsOf, createGame, gameAt } from '../index.ts';
import { starterCards } from '../starter/index.ts';
import { rehearse, shieldedTargets, strataOf, targetObstacle, verdictsOn } from './index.ts';

const BLANK = {
  manaCost: '{0}',
  colors: [],
  supertypes: [],
  subtypes: [],
  power: 2,
  toughness: 1,
  loyalty: null,
  defense: null,
};
const invented = (name, abilities, face = {}) => ({
  name,
  layout: 'normal',
  german: [],
  unread: [],
  faces: [{ ...BLANK, name, types: ['creature'], abilities, ...face }],
});
const creatures = { kind: 'all', filter: { type: 'creature' } };
const everyCreature = (...changes) => [{ kind: 'static', effect: { kind: 'modify', affects: creatures, changes } }];
const watching = (pattern, rest) => [{ kind: 'triggered', on: [pattern], body: { effects: [] }, ...rest }];
const dying = { type: 'move', subject: creatures, from: 'battlefield', to: 'graveyard' };
const enchantment = { types: ['enchantment'] };

const cards = combineSources(
  starterCards,
  cardSource([
    invented('Bear', []),
    invented('Shy Bear', [{ kind: 'keyword', keyword: 'hexproof' }]),
    invented('Mourner', watching(dying)),
    invented(
      'Loyal Mourner',
      watching({ ...dying, subject: { kind: 'all', filter: { type: 'creature', controller: 'you' } } }),
    ),
    invented('Night Mourner', watching(dying, { condition: { kind: 'during', steps: ['upkeep'] } })),
    invented('Hush', everyCreature({ kind: 'removeAbilities' }), enchantment),
    invented('Mirror', everyCreature({ kind: 'switchSize' }), enchantment),
    invented('Banner', everyCreature({ kind: 'addSize', power: 1, toughness: 0 }), enchantment),
    invented('Hex', [{ kind: 'spell', body: { targets: [{ among: creatures }], effects: [] } }], {
      types: ['instant'],
    }),
  ]),
);

function table(ana, ben = {}) {
  const players = [
    { name: 'Ana', library: ['Wastes'], ...ana },
    { name: 'Ben', library: ['Wastes'], ...ben },
  ];
  const match = createGame({ players }, { cards, trace: true, shortcuts: false });
  const object = (name) => match.state.objects.find(({ card }) => card === name);
  const id = (name) => object(name).id;
  return { match, object, id, casting: (name) => ({ type: 'cast', card: id(name) }) };
}

describe('a rehearsal', () => {
  test('finds the total and what would pay it', () => {
    const { match, casting } = table(
      { hand: ['Lightning Bolt'], battlefield: Array(4).fill('Mountain') },
      { battlefield: ['Trinisphere'] },
    );
    const { refusal, ledger, plan } = rehearse(match, 0, [casting('Lightning Bolt')]);
    expect([refusal, ledger.mana, plan.activations.length]).toEqual([null, '{2}{R}', 3]);
  });

  test('goes on with a cast that is under way, and names what has made it too dear', () => {
    const { match, casting, id } = table(
      { hand: ['Lightning Bolt'], battlefield: ['Mountain'] },
      { battlefield: ['Trinisphere'] },
    );
    match.send(casting('Lightning Bolt'));
    const { refusal, ledger } = rehearse(match, 0, []);
    expect(refusal).toMatchObject({ code: 'notEnoughMana', step: 'pay' });
    expect(ledger.lines.at(-1)).toMatchObject({ kind: 'floor', source: id('Trinisphere') });
  });

  test('shows what shields the only creature from a spell', () => {
    const { match, casting, id } = table({ hand: ['Hex'] }, { battlefield: ['Shy Bear', 'Mountain'] });
    const { refusal, game } = rehearse(match, 0, [casting('Hex')]);
    const spell = game.state.stack[0];
    expect(refusal.step).toBe('targets');
    expect(shieldedTargets(game, spell)).toMatchObject([{ code: 'hexproof', objects: [id('Shy Bear')] }]);
    expect(targetObstacle(game, spell, 0, id('Mountain')).demands).toEqual([{ type: 'creature' }]);
  });
});

test('the strata follow the layers and not the timestamps, and end in what the object is', () => {
  const { match, id } = table({ battlefield: ['Mirror', 'Banner', { card: 'Bear', counters: { '+1/+1': 1 } }] });
  const strata = strataOf(match.table(), id('Bear'));
  expect(strata.map(({ kind, layer, result }) => `${layer ?? kind} ${result.power}/${result.toughness}`)).toEqual([
    'printed 2/1',
    '7c 3/1',
    'counters 4/2',
    '7d 2/4',
  ]);
  expect(strata.at(-1).result).toEqual(characteristicsOf(match.table(), id('Bear')));
});

describe('when Ben’s Bear is bolted', () => {
  function missesOf(watcher, ana) {
    const { match, casting, id, object } = table(
      { pool: '{R}', ...ana, hand: ['Lightning Bolt', ...(ana.hand ?? [])] },
      { battlefield: ['Bear'] },
    );
    const inputs = [
      casting('Lightning Bolt'),
      { type: 'answer', value: [[id('Bear')]] },
      { type: 'pass' },
      { type: 'pass' },
    ];
    const trace = inputs.flatMap((input) => match.send(input).trace);
    const games = trace.map(({ state }) => gameAt(match.table(), state));
    return trace
      .flatMap(({ notes }, index) =>
        verdictsOn(object(watcher), { before: games[index - 1] ?? games[0], after: games[index], notes }),
      )
      .filter(({ event }) => event.from === 'battlefield')
      .map(({ miss }) => miss);
  }

  test.each([
    ['Mourner', { battlefield: ['Mourner'] }, null],
    ['Mourner', { hand: ['Mourner'] }, { code: 'elsewhere', zone: 'hand', rule: '113.6' }],
    ['Mourner', { battlefield: ['Mourner', 'Hush'] }, { code: 'lost', by: [expect.any(Number)] }],
    ['Loyal Mourner', { battlefield: ['Loyal Mourner'] }, { code: 'wrongParty', demands: [{ controller: 'you' }] }],
    ['Night Mourner', { battlefield: ['Night Mourner'] }, { code: 'conditionFalse', rule: '603.4' }],
  ])('%s with %j misses for %j', (watcher, ana, miss) => {
    expect(missesOf(watcher, ana)).toMatchObject([miss]);
  });
});
