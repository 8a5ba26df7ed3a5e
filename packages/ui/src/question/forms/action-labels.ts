import {
  type ActivatedAbility,
  activatedAbilitiesOf,
  characteristicsOf,
  type Game,
  type ObjectId,
  objectAt,
} from '@uhrwerk/engine';
import { cardWith, textOf } from '../../card/frame.ts';
import { cardName, describeCosts, keywordName, msg, type Voice } from '../../text/index.ts';
import type { CardAction } from '../pickers/actions.ts';

export const ABILITY = msg('Ability {n}', 'Fähigkeit {n}');
const TEXT = {
  cast: msg('Cast {card}', '{card} wirken'),
  play: msg('Play {card}', '{card} spielen'),
};

export function abilityLabel(game: Game, voice: Voice, source: ObjectId, index: number): string {
  const ability = activatedAbilitiesOf(game, source)[index];
  const line = ability && lineOf(game, voice, source, ability);
  if (line) return line;
  const { keyword, cost = [] } = ability ?? {};
  const name = keyword ? keywordName(voice.locale, keyword) : voice.t(ABILITY, { n: index + 1 });
  return `${name}: ${describeCosts(voice, cost)}`;
}

/** A cost and a colon. */
const ACTIVATED_LINE = /^([{+−\d]|(Sacrifice|Pay|Discard|Tap|Remove|Exile|Return|Opfere) )[^:."(]*:/;

/** The line of the card's text that an ability is, where each such line is plainly one ability. */
function lineOf(game: Game, { locale }: Voice, source: ObjectId, ability: ActivatedAbility): string | undefined {
  const face = characteristicsOf(game, source);
  const printed = cardWith(game.cards, face)?.faces.find(({ name }) => name === face.name);
  const own = printed?.abilities.filter(({ kind, keyword }) => kind === 'activated' && !keyword) ?? [];
  const lines = textOf(locale, game.cards, face).lines.filter((line) => ACTIVATED_LINE.test(line));
  return lines.length === own.length ? lines[own.indexOf(ability)] : undefined;
}

export function actionLabel(game: Game, voice: Voice, action: CardAction): string {
  if (action.type === 'activate') return abilityLabel(game, voice, action.card, action.ability ?? 0);
  const face = game.cards.get(objectAt(game, action.card).card ?? '')?.faces[action.face ?? 0];
  return voice.t(TEXT[action.type], { card: cardName(voice.locale, game.cards, face?.name ?? '') });
}
