import type { PlayerId } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';

const BOT_NAMES = ['greedy', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** The seats that `timeline.bots` gives to a bot, by their players' names. */
export function botsOf({ players, timeline }: Scenario): Map<PlayerId, BotName> {
  const wanted = new Map(Object.entries(timeline?.bots ?? {}));
  return new Map(
    players.flatMap(({ name }, seat) =>
      BOT_NAMES.filter((bot) => bot === wanted.get(name)).map((bot) => [seat, bot] as const),
    ),
  );
}
