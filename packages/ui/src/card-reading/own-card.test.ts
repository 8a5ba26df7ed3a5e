import { combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { recordCards } from '@uhrwerk/oracle';
import { playScenario } from '@uhrwerk/scenario/run';
import { expect, test } from 'vitest';
import { BLANK, draftOf, readDraft } from './own-card.ts';
import { trialOf } from './trial.ts';

const OWL = {
  name: ' Brass  Owl',
  cost: '10 w/u b',
  type: 'artifact creature - bird',
  size: '2 / 3',
  text: 'Flying \n\n',
};
const read = (draft) => readDraft(draft, (name) => name === 'Shock');

test('a card is read as people type it, and can be changed again', () => {
  const { record, slips } = read(OWL);
  expect(slips).toEqual({});
  expect(draftOf(record)).toEqual({
    name: 'Brass Owl',
    cost: '{10}{W/U}{B}',
    type: 'Artifact Creature — Bird',
    size: '2/3',
    text: 'Flying',
  });
  expect(read(draftOf(record)).record).toEqual(record);
});

test.each([
  [BLANK, ['name', 'type']],
  [{ ...OWL, name: 'Shock', cost: 'two' }, ['name', 'cost']],
  [{ ...OWL, size: '' }, ['size']],
  [{ ...OWL, type: 'Planeswalker' }, ['size']],
  [{ ...OWL, type: 'Kreatur' }, ['type']],
])('slip %# is found in its field', (draft, fields) => {
  expect(Object.keys(read(draft).slips)).toEqual(fields);
});

test('the situation for trying a card out has the lands to cast it', () => {
  const cards = combineSources(starterCards, recordCards([read(OWL).record]));
  const scenario = { ...trialOf(cards.get('Brass Owl'), cards), script: [{ cast: 'Brass Owl' }, { resolve: 'all' }] };
  expect(playScenario(scenario, cards).failure).toBeNull();
});
