import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { convoke, delve, holding, SOURCES, tapping } from '../../test/mana-sources.ts';
import { artifact, creature, payingLife, sacrificing } from '../cards/index.ts';
import { scopeOf } from '../select/scope.ts';
import { canPay, findPayment, mostMana, remainderAfter } from './payment.ts';
import { formatMana, manaValue, parseMana } from './symbols.ts';

const times = (count, card) => Array(count).fill(card);
const demandOf = (self, cost, other = [], intended = []) => ({
  scope: scopeOf(0, self),
  purpose: self,
  mana: parseMana(cost),
  other,
  intended,
});

/** What the plan for the spell uses, by name. The spell is then cast, which must succeed exactly if there is a plan. */
function used(cost, battlefield, { other = [], ...setup } = {}) {
  const abilities = other.map((part) => (part.kind === 'payWith' ? part : { kind: 'additionalCost', cost: [part] }));
  const { match, nameOf, idOf } = holding(cost, battlefield, { abilities, ...setup });
  const demand = demandOf(idOf('Spell'), cost, other);
  const plan = findPayment(match.table(), demand);
  expect(canPay(match.table(), demand)).toBe(plan !== null);
  const helpers = Object.values(plan?.helpers ?? {}).flat();
  if (plan) expect(mostMana(match.table(), 0) + helpers.length).toBeGreaterThanOrEqual(manaValue(demand.mana));
  const names = plan && [
    ...plan.activations.map(({ source }) => nameOf(source)),
    ...helpers.map((id) => `with ${nameOf(id)}`),
  ];

  let { refusal } = match.send({ type: 'cast', card: idOf('Spell') });
  while (!refusal && match.question && match.question.kind !== 'priority') {
    expect(match.question.kind).not.toBe('addMana');
    refusal = match.answer(match.question.suggested).refusal;
  }
  if (plan) expect(refusal).toBeNull();
  else expect(refusal).not.toBeNull();
  return names?.sort() ?? null;
}

describe('the automatic payment', () => {
  it.each([
    ['matches colours', '{1}{G}', ['Forest', 'Mountain'], ['Forest', 'Mountain']],
    ['lacks a colour', '{G}{G}', ['Forest', 'Mountain'], null],
    ['skips tapped lands', '{G}', [{ card: 'Forest', tapped: true }], null],
    ['takes the more plentiful land', '{1}', ['Forest', 'Mountain', 'Mountain'], ['Mountain']],
    ['keeps a dual land', '{W}', ['Dual', 'Plains'], ['Plains']],
    ['keeps a creature', '{G}', ['Elf', 'Forest'], ['Forest']],
    ['keeps a land with another use', '{1}', ['Tower', 'Forest'], ['Forest']],
    ['needs no land beside a source of two', '{3}', ['Forest', 'Forest', 'Ring'], ['Forest', 'Ring']],
    ['takes no colour for {C}', '{C}', ['Lotus'], null],
    ['gets one colour from "any one color"', '{W}{U}', ['Lotus'], null],
    ['pays {S} from a snow source', '{S}{G}', ['Snowfield', 'Forest'], ['Forest', 'Snowfield']],
    ['pays {S} from no other', '{S}', ['Forest'], null],
    ['feeds a filter land its colour', '{W}{W}', ['Filter', 'Mountain', 'Island'], ['Filter', 'Island']],
    ['feeds a filter land no other', '{W}{W}', ['Filter', 'Mountain'], null],
    ['chains Signets', '{U}{R}{W}', ['Forest', 'Signet', 'Other Signet'], ['Forest', 'Other Signet', 'Signet']],
    ['lets no Signets pay for each other', '{1}', ['Signet', 'Other Signet'], null],
    ['would rather chain than sacrifice', '{B}', ['Petal', 'Star', 'Forest', 'Signet'], ['Forest', 'Signet']],
    ['sacrifices if it must', '{R}', ['Star', 'Forest'], ['Forest', 'Star']],
    ['would rather tap a creature than take damage', '{G}', ['Painland', 'Confluence', 'Elf'], ['Elf']],
    ['counts an amount', '{G}{G}', ['Cradle', 'Bear', 'Bear'], ['Cradle']],
    ['counts before it sacrifices', '{G}{G}{B}', ['Pet', 'Cradle', 'Bear'], ['Cradle', 'Pet']],
    ['taps a new creature for a Drum', '{R}', ['Drum', { card: 'Elf', summoningSick: true }], ['Drum']],
    ['taps no creature twice', '{2}', ['Drum', 'Elf'], null],
    ['taps an artifact before it sacrifices it', '{6}', ['Ironworks', 'Ring'], ['Ironworks', 'Ironworks', 'Ring']],
    ['sacrifices nothing twice', '{4}{R}', ['Ironworks', 'Petal'], null],
    ['uses a limited ability once', '{G}{G}', ['Wall'], null],
    ['uses it once on each permanent', '{G}{G}', ['Wall', 'Wall'], ['Wall', 'Wall']],
    ['spends counters', '{W}{U}', [{ card: 'Prism', counters: { charge: 2 } }], ['Prism', 'Prism']],
    ['runs out of counters', '{3}', [{ card: 'Prism', counters: { charge: 2 } }], null],
    ['does not discard the spell itself', '{B}', ['Familiar'], null],
    ['keeps restricted mana from a sorcery', '{R}', ['Ziggurat'], null],
    ['launders it through an ability that may have it', '{U}{B}', ['Powerstone', 'Signet'], ['Powerstone', 'Signet']],
    [
      'counts triggered mana',
      '{R}{G}',
      [{ card: 'Mountain', label: 'M' }, 'Mountain', { card: 'Growth', attachedTo: 'M' }],
      ['Mountain'],
    ],
    [
      'makes the choices of triggers',
      '{U}{B}',
      [
        { card: 'Dual', label: 'D' },
        { card: 'Fertile', attachedTo: 'D' },
      ],
      ['Dual'],
    ],
  ])('%s', (_, cost, battlefield, expected) => {
    expect(used(cost, battlefield)).toEqual(expected);
  });

  it('uses the pool first', () => {
    expect(used('{1}{G}', ['Forest', 'Forest'], { pool: '{R}' })).toEqual(['Forest']);
    expect(used('{U}{B}', ['Signet', 'Forest'], { pool: '{R}' })).toEqual(['Signet']);
  });

  it('spends restricted mana where it may', () => {
    expect(used('{R}', ['Ziggurat', 'Mountain'], { type: 'Creature' })).toEqual(['Ziggurat']);
    expect(used('{U}{B}', ['Ziggurat', 'Signet'], { type: 'Creature' })).toBeNull();
  });

  it('finds mana abilities in the hand, but not that of the card being cast', () => {
    expect(used('{R}', [], { hand: ['Guide'] })).toEqual(['Guide']);
    const { match, idOf } = holding('{0}', ['Forest', 'Forest'], { hand: ['Guide'] });
    expect(canPay(match.table(), demandOf(idOf('Guide'), '{2}{R}'))).toBe(false);
  });

  it('pays no more life than there is, whatever the same board could pay before', () => {
    expect(used('{W}{U}', times(2, 'Confluence'), { life: 3 })).toHaveLength(2);
    expect(used('{W}{U}', times(2, 'Confluence'), { life: 1 })).toBeNull();
  });

  it('handles hundreds of sources, and thousands of mana in the pool', () => {
    expect(used('{300}', times(301, 'Forest'))).toHaveLength(300);
    expect(used('{2001}', ['Forest'], { pool: '{R}'.repeat(2000) })).toEqual(['Forest']);
  });

  it('carries out whatever it finds', async () => {
    const source = fc.constantFrom('Forest', 'Island', 'Plains', ...SOURCES.map(({ name }) => name));
    const cost = fc.record({ generic: fc.nat(6), symbols: fc.array(fc.constantFrom(...'WUBRGGCS'), { maxLength: 3 }) });
    const other = fc.constantFrom([], [], [convoke], [payingLife(2)]);
    const type = fc.constantFrom('Sorcery', 'Creature', 'Artifact');
    const verdicts = new Set();
    await fc.assert(
      fc.property(
        cost,
        fc.array(source, { maxLength: 12, size: 'max' }),
        other,
        type,
        (cost, battlefield, other, type) => {
          verdicts.add(used(formatMana(cost), battlefield, { other, type, life: 4, hand: ['Bear'] }) === null);
        },
      ),
      { numRuns: 100, seed: 601 },
    );
    expect(verdicts.size).toBe(2);
  });
});

describe('the other components', () => {
  it('keep what must be sacrificed, though it may be tapped', () => {
    expect(used('{B}', ['Pet'], { other: [sacrificing(creature)] })).toBeNull();
    expect(used('{G}', ['Elf'], { other: [sacrificing(creature)] })).toEqual(['Elf']);
    expect(used('{4}', ['Ironworks', 'Drum'], { other: [sacrificing(artifact)] })).toBeNull();
  });

  it('keep what must be tapped', () => {
    expect(used('{G}', ['Elf'], { other: [tapping(creature)] })).toBeNull();
    expect(used('{G}', ['Elf', 'Bear'], { other: [tapping(creature)] })).toEqual(['Elf']);
  });

  it('keep the source for its own {T}', () => {
    const { match, idOf, nameOf } = holding('{0}', ['Tower', 'Elf']);
    const plan = findPayment(match.table(), demandOf(idOf('Tower'), '{1}', [{ kind: 'tapSelf' }]));
    expect(plan.activations.map(({ source }) => nameOf(source))).toEqual(['Elf']);
  });

  it.each(['Confluence', 'Painland'])('keep their life from a %s', (land) => {
    expect(used('{B}', [land], { other: [payingLife(2)], life: 2 })).toBeNull();
    expect(used('{B}', [land], { other: [payingLife(2)], life: 4 })).toEqual([land]);
  });
});

describe('convoke and its kin', () => {
  const other = [convoke];

  it('pay only what mana does not', () => {
    expect(used('{1}{G}', ['Forest', 'Forest', 'Bear'], { other })).toEqual(['Forest', 'Forest']);
    expect(used('{1}{G}', ['Mountain', 'Bear', 'Bear'], { other })).toEqual(['Mountain', 'with Bear']);
    expect(used('{2}{U}', ['Island', 'Island'], { other: [delve], graveyard: times(3, 'Bear') })).toEqual([
      'Island',
      'Island',
      'with Bear',
    ]);
  });

  it('come before a sacrifice', () => {
    expect(used('{1}', ['Petal', 'Bear'], { other })).toEqual(['with Bear']);
  });

  it('take no creature that made mana, and pay neither {C} nor a mana ability', () => {
    expect(used('{2}', ['Elf'], { other })).toBeNull();
    expect(used('{2}', ['Pet'], { other })).toBeNull();
    expect(used('{C}', ['Bear'], { other })).toBeNull();
    expect(used('{U}', ['Bear', 'Signet'], { other })).toBeNull();
  });

  it('pay with exactly what is intended', () => {
    const { match, idOf, nameOf } = holding('{1}{G}', ['Elf', 'Bear', 'Mountain']);
    const intended = [{ component: convoke, objects: [idOf('Elf')], mana: [] }];
    const plan = findPayment(match.table(), demandOf(idOf('Spell'), '{1}{G}', other, intended));
    expect(plan.activations.map(({ source }) => nameOf(source))).toEqual(['Mountain']);
    expect(plan.helpers).toEqual({ convoke: [idOf('Elf')] });
  });

  it('leave one remainder for each assignment of colours', () => {
    const { match, idOf } = holding('{0}', ['Elf', 'Pet']);
    const left = (cost, payWith = convoke) =>
      remainderAfter(match.table(), parseMana(cost), [{ payWith, objects: [idOf('Elf'), idOf('Pet')] }]).map(
        formatMana,
      );
    expect(left('{1}{G}{B}').sort()).toEqual(['{1}', '{B}', '{G}']);
    expect(left('{2}{G}', delve)).toEqual(['{G}']);
    expect(left('{1}')).toEqual([]);
    expect(left('{G}{G}')).toEqual([]);
  });
});
