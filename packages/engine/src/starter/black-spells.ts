import type { CardFacts } from '../cards/define.ts';
import {
  all,
  creature,
  destroy,
  discard,
  draw,
  edict,
  gets,
  insteadIf,
  loseLife,
  modify,
  sacrificing,
  spell,
  target,
  theTarget,
  untilEndOfTurn,
} from '../cards/words/index.ts';
import { kicker, wasKicked } from '../keywords/index.ts';

export const blackSpells: readonly CardFacts[] = [
  {
    name: 'Diabolic Edict',
    german: 'Teuflisches Edikt',
    cost: '{1}{B}',
    type: 'Instant',
    abilities: [spell(target('players'), edict(theTarget, creature))],
  },
  {
    name: 'Disfigure',
    german: 'Entstellen',
    cost: '{B}',
    type: 'Instant',
    abilities: [spell(target(all(creature)), untilEndOfTurn(modify(theTarget, gets(-2, -2))))],
  },
  {
    name: 'Dismember',
    german: 'Zergliedern',
    cost: '{1}{B/P}{B/P}',
    type: 'Instant',
    abilities: [spell(target(all(creature)), untilEndOfTurn(modify(theTarget, gets(-5, -5))))],
  },
  {
    name: 'Mind Rot',
    german: 'Gedankenzersetzung',
    cost: '{2}{B}',
    type: 'Sorcery',
    abilities: [spell(target('players'), discard(2, theTarget))],
  },
  {
    name: 'Murder',
    german: 'Mord',
    cost: '{1}{B}{B}',
    type: 'Instant',
    abilities: [spell(target(all(creature)), destroy(theTarget))],
  },
  {
    name: 'Sign in Blood',
    german: 'Mit Blut unterschreiben',
    cost: '{B}{B}',
    type: 'Sorcery',
    abilities: [spell(target('players'), draw(2, theTarget), loseLife(2, theTarget))],
  },
  {
    name: 'Vicious Offering',
    german: 'Ruchlose Opfergabe',
    cost: '{1}{B}',
    type: 'Instant',
    abilities: [
      kicker(sacrificing(creature)),
      spell(
        target(all(creature)),
        insteadIf(
          untilEndOfTurn(modify(theTarget, gets(-2, -2))),
          wasKicked,
          untilEndOfTurn(modify(theTarget, gets(-5, -5))),
        ),
      ),
    ],
  },
];
