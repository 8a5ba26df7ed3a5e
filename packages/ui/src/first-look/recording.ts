import { type Card, type Game, gameAt } from '@uhrwerk/engine';
import { cardSource } from '@uhrwerk/engine/cards';
import type { Scenario } from '@uhrwerk/scenario/run';
import { parse } from 'devalue';
import { type Moment, momentOf } from '../session/moment.ts';
import { Replay, type View } from '../session/replay.ts';
import { type Exchange, Timeline } from '../session/timeline.ts';

/** A situation as this build of the engine has played it. */
export interface Recording {
  readonly scenario: Scenario;
  readonly cards: readonly Card[];
  readonly table: Omit<Game, 'cards'>;
  /** The set-up, and then each input. */
  readonly exchanges: readonly Exchange[];
}

export class RecordedReplay extends Replay {
  readonly scenario: Scenario;
  readonly #table: Game;

  constructor(text: string) {
    const { scenario, cards, table, exchanges }: Recording = parse(text);
    const timeline = new Timeline(exchanges[0] as Exchange);
    for (const exchange of exchanges.slice(1)) timeline.add(timeline.tip, exchange);
    super(timeline, cardSource(cards));
    this.scenario = scenario;
    this.#table = { ...table, cards: this.cards };
  }

  momentAt(view: View): Moment {
    const saved = view.cursor.move.after[view.table] ?? this.#table;
    return momentOf(view, { ...gameAt(this.#table, saved.state), position: saved.position, question: saved.question });
  }
}
