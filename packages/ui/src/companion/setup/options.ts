import type { Format } from '@uhrwerk/engine/paper';
import { type Locale, type Message, msg, translate } from '../../text/index.ts';

export interface Option<Value> {
  readonly value: Value;
  readonly name: Message;
  readonly line: Message;
}

export type Setting = Exclude<keyof Format, 'endsAt'>;

const option = <const Value>(value: Value, name: Message, line: Message): Option<Value> => ({ value, name, line });

export const SETTINGS: { readonly [Key in Setting]: { legend: Message; options: Option<Format[Key]>[] } } = {
  name: {
    legend: msg('Format', 'Format'),
    options: [
      option(
        'endless',
        msg('Endless', 'Endlos'),
        msg(
          '40 life. Whoever is out sits out once and comes back.',
          '40 Leben. Wer ausscheidet, setzt einmal aus und kommt wieder.',
        ),
      ),
      option(
        'clockwise',
        msg('Plain', 'Einfach'),
        msg(
          '20 life. Out is out, and the last one left wins.',
          '20 Leben. Raus ist raus, und wer übrig bleibt, gewinnt.',
        ),
      ),
    ],
  },
  reversal: {
    legend: msg('The direction changes', 'Die Richtung wechselt'),
    options: [
      option(
        'on-creature',
        msg('With a creature', 'Mit einer Kreatur'),
        msg(
          'When you get a creature in your own turn, you may reverse it.',
          'Bringst du in deinem Zug eine Kreatur ins Spiel, darfst du sie umkehren.',
        ),
      ),
      option(
        'each-round',
        msg('Each round', 'Jede Runde'),
        msg('It is rolled anew at the start of each round.', 'Sie wird zu Beginn jeder Runde neu gewürfelt.'),
      ),
    ],
  },
  variant: {
    legend: msg('Variant', 'Variante'),
    options: [
      option(
        'timed',
        msg('Timed', 'Auf Zeit'),
        msg(
          'A point for each player you put out. Most points wins.',
          'Ein Punkt für jeden, den du hinauswirfst. Die meisten Punkte gewinnen.',
        ),
      ),
      option(
        'true-highlander',
        msg('True Highlander', 'Der wahre Highlander'),
        msg(
          '10 life for each player you put out. The last who was never out wins, which can take very long.',
          '10 Leben für jeden, den du hinauswirfst. Es gewinnt, wer als Einziger nie ausschied. Das kann sehr lange dauern.',
        ),
      ),
      option(
        'mutual-destruction',
        msg('Mutual destruction', 'Gegenseitige Vernichtung'),
        msg(
          'A point for each permanent of another player that you remove.',
          'Ein Punkt für jede fremde bleibende Karte, die du aus dem Spiel beförderst.',
        ),
      ),
      option(null, msg('None', 'Keine'), msg('No points and no winner.', 'Keine Punkte und kein Sieger.')),
    ],
  },
  reward: {
    legend: msg('Reward', 'Belohnung'),
    options: [
      option(
        null,
        msg('None', 'Keine'),
        msg(
          'Putting a player out brings no untap step or turn.',
          'Wer jemanden hinauswirft, bekommt weder Enttappsegment noch Zug.',
        ),
      ),
      option(
        'extra-untap',
        msg('Extra untap', 'Enttappen'),
        msg(
          'Put a player out, and you untap at the end of that turn.',
          'Wirfst du jemanden hinaus, enttappst du am Ende dieses Zuges.',
        ),
      ),
      option(
        'extra-turn',
        msg('Extra turn', 'Extrazug'),
        msg(
          'Put a player out, and you take an extra turn after your own.',
          'Wirfst du jemanden hinaus, machst du nach deinem Zug einen Extrazug.',
        ),
      ),
    ],
  },
};

export const CLOCKWISE_MAGIC = msg('Clockwise Magic', 'Uhrzeiger-Magic');

export const optionOf = (format: Format, setting: Setting): Option<unknown> | undefined =>
  SETTINGS[setting].options.find(({ value }) => value === format[setting]);

/** Such as "Clockwise Magic, Timed". */
export const describeFormat = (locale: Locale, format: Format): string =>
  [CLOCKWISE_MAGIC, optionOf(format, format.variant ? 'variant' : 'name')?.name]
    .flatMap((name) => (name ? translate(locale, name) : []))
    .join(', ');
