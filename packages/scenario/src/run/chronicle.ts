import { type Game, type GameObject, type Outcome, slotOf } from '@uhrwerk/engine';
import { foldName } from '@uhrwerk/engine/cards';
import type { Name } from '../scenario.ts';
import { objectName } from './names.ts';
import { englishName } from './placements.ts';

const TURN_WORDS = { normal: '', extra: ' extra', buildUp: ' build-up' } as const;

/** What a playback has to remember, because the state does not. */
export class Chronicle {
  /** Those of the first table, as `turns` lists them. */
  readonly turns: string[] = [];
  readonly #transients = new Map<number | string, GameObject>();

  add({ trace }: Outcome<Game>): void {
    for (const { state, notes } of trace) {
      for (const note of state.table === 0 ? notes : []) {
        if (note.kind === 'turn') this.turns.push(state.seats[note.turn.player]?.name + TURN_WORDS[note.turn.kind]);
        if (note.kind === 'sitsOut') this.turns.push(`${state.seats[note.player]?.name} sits out`);
      }
      for (const zone of [state.battlefield, state.stack]) {
        for (const id of zone) {
          const object = state.objects[slotOf(id)];
          if (object && object.kind !== 'card') this.#transients.set(`${state.table} ${object.serial}`, object);
        }
      }
    }
  }

  /** Whether a token, a copy or an ability has ever gone by this name. */
  hasSeen(game: Game, name: Name): boolean {
    const [, prefix = '', rest = ''] = /^((?:copy|ability) of )?(.*?)(?:\s*@\d+)?$/is.exec(name) ?? [];
    const spellings = [name, prefix + englishName(game.cards, rest)].map(foldName);
    const namesOf = (object: GameObject) => [
      objectName(object),
      object.label ?? '',
      object.copied?.subtypes.join(' ') ?? '',
    ];
    return [...this.#transients.values()].flatMap(namesOf).some((known) => spellings.includes(foldName(known)));
  }
}
