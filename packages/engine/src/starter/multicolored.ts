import type { CardFacts } from '../cards/define.ts';
import {
  all,
  always,
  anyOf,
  chooseOne,
  creature,
  dividedAmong,
  draw,
  exile,
  land,
  loseLife,
  putCounters,
  script,
  target,
  theTarget,
  withPower,
  youControl,
  youMay,
} from '../cards/words/index.ts';
import { firstStrike } from '../keywords/index.ts';

export const multicolored: readonly CardFacts[] = [
  {
    name: 'Abzan Charm',
    german: 'Abzan-Amulett',
    cost: '{W}{B}{G}',
    type: 'Instant',
    abilities: [
      chooseOne(
        script(target(all(creature, withPower({ atLeast: 3 }))), exile(theTarget)),
        script(draw(2), loseLife(2)),
        script(dividedAmong(2, all(creature), 1, 2), putCounters('divided', '+1/+1', theTarget)),
      ),
    ],
  },
  {
    name: 'Boros Recruit',
    german: 'Boros-Rekrut',
    cost: '{R/W}',
    type: 'Creature — Goblin Soldier',
    size: [1, 1],
    abilities: [firstStrike],
  },
  {
    name: 'Prophet of Kruphix',
    german: 'Prophetin des Kruphix',
    cost: '{3}{G}{U}',
    type: 'Creature — Human Wizard',
    size: [2, 3],
    abilities: [
      always(youMay('untapWithOthers', all(anyOf(creature, land), youControl))),
      always(youMay('castWithFlash', all(creature))),
    ],
  },
];
