import type { Effects } from '@uhrwerk/engine/cards';
import { manaAction } from '../../costs/mana.ts';
import { designatedVerb, designatingVerb } from '../../keywords/actions.ts';
import { type Phrase, rule } from '../../language/index.ts';
import { pileVerb } from '../../nouns/index.ts';
import { chanceVerb } from '../chance.ts';
import { lastingVerb } from '../lasting.ts';
import { cardVerb } from './cards.ts';
import { choosingVerb } from './choosing.ts';
import { counterVerb } from './counters.ts';
import { damageVerb } from './damage.ts';
import { keywordAction, objectKeywordAction } from './keyword-actions.ts';
import { libraryVerb } from './library.ts';
import { movingVerb } from './moving.ts';
import { permanentVerb } from './permanents.ts';
import { playerVerb } from './players.ts';
import { stackVerb } from './stack.ts';
import { tokenVerb } from './tokens.ts';

/** What a player does, in any form of the verb. `context.actor` is who. */
export const verb: Phrase<Effects> = rule(() => [
  playerVerb,
  cardVerb,
  libraryVerb,
  movingVerb,
  permanentVerb,
  counterVerb,
  tokenVerb,
  stackVerb,
  choosingVerb,
  pileVerb,
  keywordAction,
  designatingVerb,
  chanceVerb,
  manaAction,
]);

/** What objects do. `context.subject` is which. */
export const objectVerb: Phrase<Effects> = rule(() => [damageVerb, objectKeywordAction, designatedVerb, lastingVerb]);
