import { activatedAbilitiesOf, type Game, type ObjectId, objectAt } from '@uhrwerk/engine';
import { cardName, describeCosts, keywordName, msg, type Voice } from '../../text/index.ts';
import type { CardAction } from '../pickers/actions.ts';

const TEXT = {
  cast: msg('Cast {card}', '{card} wirken'),
  play: msg('Play {card}', '{card} spielen'),
  ability: msg('Ability {n}', 'Fähigkeit {n}'),
};

export function abilityLabel(game: Game, voice: Voice, source: ObjectId, index: number): string {
  const { keyword, cost = [] } = activatedAbilitiesOf(game, source)[index] ?? {};
  const name = keyword ? keywordName(voice.locale, keyword) : voice.t(TEXT.ability, { n: index + 1 });
  return `${name}: ${describeCosts(voice, cost)}`;
}

export function actionLabel(game: Game, voice: Voice, action: CardAction): string {
  if (action.type === 'activate') return abilityLabel(game, voice, action.card, action.ability ?? 0);
  const face = game.cards.get(objectAt(game, action.card).card ?? '')?.faces[action.face ?? 0];
  return voice.t(TEXT[action.type], { card: cardName(voice.locale, game.cards, face?.name ?? '') });
}
