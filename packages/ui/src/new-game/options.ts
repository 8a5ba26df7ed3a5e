import type { Format } from '@uhrwerk/engine';
import { type Message, msg } from '../text/index.ts';

export const FORMATS: Record<Format['name'], Message> = {
  'free-for-all': msg('Free-for-all', 'Jeder gegen jeden'),
  clockwise: msg('Clockwise Magic', 'Uhrzeiger-Magic'),
  endless: msg('Endless Clockwise Magic', 'Endloses Uhrzeiger-Magic'),
};

export const REVERSALS: Record<Format['reversal'], Message> = {
  'on-creature': msg('When a creature enters (U3)', 'Wenn eine Kreatur kommt (U3)'),
  'each-round': msg('Rolled each round (U4)', 'Jede Runde gewürfelt (U4)'),
};

export const REWARDS: Record<NonNullable<Format['reward']>, Message> = {
  'extra-untap': msg('Extra untap step', 'Zusätzliches Enttappsegment'),
  'extra-turn': msg('Extra turn', 'Extrazug'),
};
