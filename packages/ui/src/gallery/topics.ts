import { BAR_STATES } from '../casting/progress.ts';
import { CASTING_STATES, type Message, msg } from '../text/index.ts';

export const VARIANTS = {
  timed: msg('Timed', 'Auf Zeit'),
  'true-highlander': msg('True Highlander', 'Der wahre Highlander'),
  'mutual-destruction': msg('Mutual destruction', 'Gegenseitige Vernichtung'),
};

/** The gallery's shelves, each with its topics in order. */
export const SHELVES: readonly { title: Message; topics: Readonly<Record<string, Message>> }[] = [
  {
    title: msg('The eight steps of casting', 'Die acht Schritte des Wirkens'),
    topics: Object.fromEntries(BAR_STATES.map((state) => [state, CASTING_STATES[state].name])),
  },
  {
    title: msg('Clockwise Magic', 'Uhrzeiger-Magic'),
    topics: {
      direction: msg('Attack direction', 'Angriffsrichtung'),
      reversal: msg('Reversal', 'Richtungswechsel'),
      elimination: msg('Elimination', 'Ausscheiden'),
      reward: msg('Rewards', 'Belohnungen'),
      're-entry': msg('Re-entry', 'Wiedereinstieg'),
      'build-up': msg('Build-up turns', 'Aufbauzüge'),
      tables: msg('Two tables', 'Zwei Tische'),
      ...VARIANTS,
    },
  },
];
