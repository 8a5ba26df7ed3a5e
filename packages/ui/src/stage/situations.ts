import type { Card, Effect, QuestionKind } from '@uhrwerk/engine';
import { cardSource, combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { gallery } from '@uhrwerk/scenario/gallery';
import type { Scenario } from '@uhrwerk/scenario/run';
import { Session } from '../session/session.ts';
import type { Microstep } from '../session/timeline.ts';

const sorcery = (name: string, ...effects: Effect[]): Card => ({
  name,
  layout: 'normal',
  german: [],
  unread: [],
  faces: [
    {
      name,
      manaCost: '{0}',
      colors: [],
      supertypes: [],
      types: ['sorcery'],
      subtypes: [],
      power: null,
      toughness: null,
      loyalty: null,
      defense: null,
      abilities: [{ kind: 'spell', body: { effects } }],
    },
  ],
});

/** It asks the questions that no starter card does. */
const QUESTIONNAIRE = sorcery(
  'Questionnaire',
  { kind: 'name', what: 'color' },
  { kind: 'name', what: 'name' },
  { kind: 'name', what: 'player' },
  { kind: 'roll', sides: 6, as: 'roll' },
  { kind: 'flip', as: 'flip' },
);

export const CARDS = combineSources(starterCards, cardSource([QUESTIONNAIRE]));

const OWN: Record<string, Scenario> = {
  questionnaire: {
    players: [{ name: 'Ana', hand: ['Questionnaire'] }, { name: 'Ben' }],
    script: [
      { cast: 'Questionnaire' },
      { resolve: 'all', answers: [{ color: 'R' }, { name: 'Shock' }, { player: 'Ben' }] },
    ],
  },
  birds: {
    players: [{ name: 'Ana', battlefield: ['Birds of Paradise'] }, { name: 'Ben' }],
    script: [{ activate: 'Birds of Paradise', answers: [{ color: 'G' }] }],
  },
  combat: {
    players: [
      { name: 'Ana', battlefield: ['Colossal Dreadmaw', 'Wind Drake'] },
      { name: 'Ben', battlefield: ['Grizzly Bears', 'Hill Giant'] },
    ],
    script: [
      { attack: { 'Colossal Dreadmaw': 'Ben', 'Wind Drake': 'Ben' } },
      { block: { 'Grizzly Bears': 'Colossal Dreadmaw', 'Hill Giant': 'Colossal Dreadmaw' } },
      { advance: { step: 'main2' } },
    ],
  },
  layers: {
    players: [
      { name: 'Ana', hand: ['Giant Growth', 'Oakenform', 'Craw Wurm'], battlefield: ['4 Forest', 'Grizzly Bears'] },
      { name: 'Ben', battlefield: ["Night of Souls' Betrayal"] },
    ],
    script: [
      { cast: 'Oakenform', targets: ['Grizzly Bears'] },
      { resolve: 'all' },
      { cast: 'Giant Growth', targets: ['Grizzly Bears'] },
      { resolve: 'all' },
    ],
  },
  full: {
    players: ['Ana', 'Ben', 'Cem'].map((name) => ({
      name,
      battlefield: ['12 Forest', '8 Memnite', 'Wind Drake', 'Hill Giant'],
    })),
  },
  opening: { players: ['Ana', 'Ben'].map((name) => ({ name, deck: ['20 Forest', '20 Grizzly Bears'] })) },
};

/** Finds the microstep at which a story stands. */
export type Stop = (microstep: Microstep) => boolean;

export const atState =
  (state: string): Stop =>
  ({ position }) =>
    position === state;
export const atQuestion =
  (kind: QuestionKind): Stop =>
  ({ question }) =>
    question?.kind === kind;

/** A situation, by its file's name in the gallery or its key above, at its start, its end, or the first such stop. */
export function sessionAt(name: string, stop: Stop | 'start' | 'end' = 'start'): Session {
  const scenario = OWN[name] ?? gallery.find(({ id }) => id.replace(/^\d+-/, '') === name)?.scenario;
  if (!scenario) throw new Error(`There is no situation ${name}`);
  const session = new Session(scenario, { cards: CARDS });
  if (session.failure) throw new Error(session.failure.message);
  if (stop === 'end') session.run(1);
  if (typeof stop === 'string') return session;
  const move = session.timeline.line.find(({ trace }) => trace.some(stop));
  if (!move) throw new Error(`${name} never gets to where the story stands`);
  session.goTo({ move, index: move.trace.findIndex(stop) });
  return session;
}
