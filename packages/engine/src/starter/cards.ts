import type { Card, CardSource } from '../cards/card.ts';
import { defineCard } from '../cards/define.ts';
import { cardSource } from '../cards/source.ts';
import { artifacts } from './artifacts.ts';
import { blackPermanents } from './black-permanents.ts';
import { blackSpells } from './black-spells.ts';
import { bluePermanents } from './blue-permanents.ts';
import { blueSpells } from './blue-spells.ts';
import { greenPermanents } from './green-permanents.ts';
import { greenSpells } from './green-spells.ts';
import { lands } from './lands.ts';
import { multicolored } from './multicolored.ts';
import { redPermanents } from './red-permanents.ts';
import { redSpells } from './red-spells.ts';
import { whitePermanents } from './white-permanents.ts';
import { whiteSpells } from './white-spells.ts';

export const starterCardList: readonly Card[] = [
  artifacts,
  blackPermanents,
  blackSpells,
  bluePermanents,
  blueSpells,
  greenPermanents,
  greenSpells,
  lands,
  multicolored,
  redPermanents,
  redSpells,
  whitePermanents,
  whiteSpells,
]
  .flat()
  .map(defineCard);

/** The cards that work with no download. */
export const starterCards: CardSource = cardSource(starterCardList);
