import { type CardFacts, cardSource, combineSources, defineCard, type PrintedAbility } from '../src/cards/index.ts';
import type { Step } from '../src/cards/terms.ts';
import { createGame } from '../src/index.ts';
import type { Match } from '../src/run/match.ts';
import type { Answer, QuestionKind } from '../src/run/questions.ts';
import type { Refusal } from '../src/run/refusals.ts';
import { starterCards } from '../src/starter/index.ts';
import type { Game } from '../src/state/game.ts';
import type { EntityId } from '../src/state/ids.ts';
import type { CardSetup, GameSetup, PlayerSetup } from '../src/state/setup.ts';
import type { GameObject } from '../src/state/state.ts';

const NAMES = ['Ana', 'Ben', 'Cem', 'Dora'];

/** A card that the test defines on the spot, or any entry of a set-up. */
type Entry = CardSetup | CardFacts;
type Side = Omit<Partial<PlayerSetup>, 'battlefield' | 'hand'> & { battlefield?: Entry[]; hand?: Entry[] };

export const fighter = (name: string, power: number, toughness: number, ...abilities: PrintedAbility[]): CardFacts => ({
  name,
  type: 'Creature — Warrior',
  size: [power, toughness],
  abilities,
});

/** A game in Ana's first main phase, played by names. */
export class Arena {
  readonly match: Match<Game>;

  constructor(sides: (Side | Entry[])[], format: GameSetup['format'] = {}) {
    const facts: CardFacts[] = [];
    const place = (entry: Entry): CardSetup => {
      if (typeof entry === 'string' || 'card' in entry) return entry;
      facts.push(entry);
      return defineCard(entry).name;
    };
    const players = sides
      .map((side): Side => (Array.isArray(side) ? { battlefield: side } : side))
      .map(({ battlefield = [], hand = [], ...rest }, seat) => ({
        name: NAMES[seat] ?? '',
        library: Array<string>(10).fill('Wastes'),
        ...rest,
        battlefield: battlefield.map(place),
        hand: hand.map(place),
      }));
    const cards = combineSources(cardSource(facts.map(defineCard)), starterCards);
    this.match = createGame({ format, players }, { cards, shortcuts: false });
  }

  get life(): number[] {
    return this.match.state.seats.map(({ life }) => life);
  }

  object(name: string): GameObject {
    const found = this.match.state.objects.find(({ card, label }) => (label ?? card) === name);
    if (!found) throw new Error(`No card is called ${name}`);
    return found;
  }

  id(name: string): EntityId {
    return NAMES.includes(name) ? NAMES.indexOf(name) : this.object(name).id;
  }

  /** Everyone passes until that is asked, or until someone has priority in that step. */
  until(goal: QuestionKind | `step:${Step}`): this {
    const { turn } = this.match.state;
    for (;;) {
      const { question, state } = this.match;
      if (question?.kind === goal || (question?.kind === 'priority' && `step:${state.step}` === goal)) return this;
      if (!question || state.turn.number > turn.number) throw new Error(`The turn ended before ${goal}`);
      if (question.kind === 'priority') this.match.send({ type: 'pass' });
      else this.#accept(this.answer(question.suggested));
    }
  }

  answer(value: Answer): Refusal | null {
    return this.match.answer(value).refusal;
  }

  tryAttack(attacks: Record<string, string>): Refusal | null {
    const pairs = Object.entries(attacks).map(([attacker, target]) => ({
      attacker: this.id(attacker),
      target: this.id(target),
    }));
    return this.until('attackers').answer(pairs);
  }

  tryBlock(blocks: Record<string, string>): Refusal | null {
    const pairs = Object.entries(blocks).map(([blocker, attacker]) => ({
      blocker: this.id(blocker),
      attacker: this.id(attacker),
    }));
    return this.until('blockers').answer(pairs);
  }

  attack(attacks: Record<string, string>): this {
    return this.#accept(this.tryAttack(attacks));
  }

  block(blocks: Record<string, string>): this {
    return this.#accept(this.tryBlock(blocks));
  }

  assign(...shares: number[]): this {
    return this.#accept(this.until('assign').answer(shares));
  }

  /** Its owner casts it as soon as they have priority, and it resolves. */
  cast(card: string, target: string): this {
    const { id, owner } = this.object(card);
    while (this.match.question?.player !== owner) this.#accept(this.match.send({ type: 'pass' }).refusal);
    this.#accept(this.match.send({ type: 'cast', card: id }).refusal);
    if (this.match.question?.kind === 'targets') this.#accept(this.answer([[this.id(target)]]));
    while (this.match.state.stack.length > 0) this.#accept(this.match.send({ type: 'pass' }).refusal);
    return this;
  }

  #accept(refusal: Refusal | null): this {
    if (refusal) throw new Error(`Refused: ${refusal.code} (${refusal.rule})`);
    return this;
  }
}
