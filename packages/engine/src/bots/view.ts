import type { ActivatedAbility } from '../cards/abilities.ts';
import type { Card, Face } from '../cards/card.ts';
import type { Ref } from '../cards/selectors.ts';
import type { PlayerZone } from '../cards/terms.ts';
import { activatedAbilitiesOf } from '../casting/activation.ts';
import { attacksRefusal, blocksRefusal } from '../combat/index.ts';
import type { Block } from '../combat/state.ts';
import { characteristicsOf, controllerOf, isSummoningSick, manaValueOf } from '../layers/characteristics.ts';
import { mayLookAt } from '../layers/rules.ts';
import type { Attack, Question } from '../run/questions.ts';
import type { Refusal } from '../run/refusals.ts';
import { select } from '../select/refs.ts';
import { scopeOf } from '../select/scope.ts';
import { FACE_DOWN } from '../state/face-down.ts';
import { fork, type Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId, type PlayerId } from '../state/ids.ts';
import { exists, objectAt, playerAt } from '../state/objects.ts';
import type { GameObject, GameState, Part, Player } from '../state/state.ts';

const PUBLIC_KEYS = [
  'format',
  'seats',
  'order',
  'present',
  'direction',
  'turn',
  'step',
  'combat',
  'battlefield',
  'stack',
  'result',
] as const;

/** What everybody at the table knows. */
export type PublicState = Pick<GameState, (typeof PUBLIC_KEYS)[number]>;

export interface SeenObject
  extends Pick<
    GameObject,
    'id' | 'kind' | 'zone' | 'owner' | 'tapped' | 'faceDown' | 'damage' | 'counters' | 'attachedTo'
  > {
  readonly controller: PlayerId;
  /** Its characteristics as they are now. */
  readonly face: Face;
  /** `null` for a token, an ability, and what another player has face down. */
  readonly card: Card | null;
  readonly manaValue: number;
  readonly summoningSick: boolean;
  /** On the stack: its instructions and targets. */
  readonly parts: readonly Part[];
}

/** A table as one player may see it. Making one costs nothing: each part is worked out when it is asked for. */
export const view = (game: Game, player: PlayerId): View => new View(game, player);

export class View {
  readonly player: PlayerId;
  readonly #game: Game;
  #table: PublicState | undefined;
  #redacted: Game | undefined;

  constructor(game: Game, player: PlayerId) {
    this.#game = game;
    this.player = player;
  }

  get table(): PublicState {
    this.#table ??= Object.fromEntries(PUBLIC_KEYS.map((key) => [key, this.#game.state[key]])) as PublicState;
    return this.#table;
  }

  /** Why the latest input was refused, if it was and this player is the one who is asked. */
  get refusal(): Refusal | null {
    return this.#question ? this.#game.refusal : null;
  }

  /** Whether this player is in the middle of casting or activating something. */
  get canCancel(): boolean {
    const frame = this.#game.state.frames.at(-1);
    return frame?.kind === 'proposal' && frame.player === this.player;
  }

  resources(player = this.player): Pick<Player, 'pool' | 'counters' | 'landsPlayed'> {
    const { pool, counters, landsPlayed } = playerAt(this.#game, player);
    return { pool, counters, landsPlayed };
  }

  count(zone: PlayerZone, player = this.player): number {
    return playerAt(this.#game, player)[zone].length;
  }

  /** The cards there that this player may look at. For a library that is at most the top one. */
  cards(zone: PlayerZone, player = this.player): SeenObject[] {
    return playerAt(this.#game, player)[zone].flatMap((id) => (this.#isOpen(id) && this.object(id)) || []);
  }

  permanents(controller?: PlayerId): SeenObject[] {
    const game = this.#game;
    return game.state.battlefield
      .filter((id) => controller === undefined || controllerOf(game, id) === controller)
      .flatMap((id) => this.object(id) ?? []);
  }

  /** `null` for what is hidden or gone. A question may show its player hidden cards, as a search does. */
  object(id: EntityId): SeenObject | null {
    const game = this.#game;
    if (isPlayer(id) || !exists(game, id) || !(this.#isOpen(id) || this.#isShown(id))) return null;
    const { kind, zone, owner, tapped, faceDown, damage, counters, attachedTo, card: key, spell } = objectAt(game, id);
    const controller = controllerOf(game, id);
    const isMasked = faceDown && controller !== this.player;
    const card = key === null || isMasked ? null : (game.cards.get(key) ?? null);
    const face = characteristicsOf(game, id);
    return {
      id,
      kind,
      zone,
      owner,
      controller,
      tapped,
      faceDown,
      damage,
      counters,
      attachedTo,
      card,
      face: isMasked && face.name !== '' ? FACE_DOWN : face,
      manaValue: isMasked ? 0 : manaValueOf(game, id),
      summoningSick: zone === 'battlefield' && isSummoningSick(game, id),
      parts: spell?.parts ?? [],
    };
  }

  /** In the order that an `activate` input counts them. */
  activatedAbilities(id: ObjectId): readonly ActivatedAbility[] {
    return this.object(id) ? activatedAbilitiesOf(this.#game, id) : [];
  }

  /** What these words of `source`, a card of this player's, would mean if all hidden zones were empty. */
  select(ref: Ref, source: ObjectId): readonly EntityId[] {
    if (!this.object(source)) return [];
    if (!this.#redacted) {
      this.#redacted = fork(this.#game);
      this.#redacted.state.players = this.#game.state.players.map((player) => {
        const open = (ids: readonly ObjectId[]) => ids.filter((id) => this.#isOpen(id));
        return { ...player, library: [], hand: open(player.hand), exile: open(player.exile) };
      });
    }
    return select(this.#redacted, ref, scopeOf(this.player, source)).filter((id) => isPlayer(id) || this.#isOpen(id));
  }

  attacksRefusal(attacks: readonly Attack[]): Refusal | null {
    return attacksRefusal(this.#game, attacks);
  }

  blocksRefusal(blocks: readonly Block[]): Refusal | null {
    return blocksRefusal(this.#game, this.player, blocks);
  }

  get #question(): Question | null {
    const { question } = this.#game;
    return question?.player === this.player ? question : null;
  }

  #isOpen(id: ObjectId): boolean {
    const { zone, faceDown } = objectAt(this.#game, id);
    if (zone === 'hand' || zone === 'library') return mayLookAt(this.#game, this.player, id);
    return zone === 'battlefield' || zone === 'stack' || (zone !== 'none' && !faceDown);
  }

  #isShown(id: ObjectId): boolean {
    const question = this.#question;
    return question?.kind === 'cards' && question.candidates.includes(id);
  }
}
