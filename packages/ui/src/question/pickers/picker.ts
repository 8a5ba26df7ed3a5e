import type { Answer, EntityId, Game, Input, Refusal } from '@uhrwerk/engine';
import type { Rehearsal } from '@uhrwerk/engine/explain';
import type { Mark } from '../../base/scene.tsx';
import type { Voice } from '../../text/index.ts';
import type { WhyNot } from '../../why/why-not.ts';

/** An answer that is being put together by clicking on the table. */
export interface Selection {
  /** One list for each target slot or cost component, or one pair for each attack or block. */
  readonly groups: readonly (readonly EntityId[])[];
  /** The list that the next click adds to. */
  readonly active: number;
  /** The object whose second click is awaited. */
  readonly focus: EntityId | null;
}

export const NOTHING: Selection = { groups: [], active: 0, focus: null };

export type Reaction = { readonly select: Selection } | { readonly send: Input } | { readonly whyNot: WhyNot } | null;

/** What clicks mean under one question. */
export interface Picker {
  marks(selection: Selection): Map<EntityId, Mark>;
  click(selection: Selection, id: EntityId): Reaction;
}

export interface PickerContext {
  readonly game: Game;
  readonly voice: Voice;
  readonly tryOut: (input: Input) => Refusal | null;
  readonly rehearse: (input: Input) => Rehearsal;
}

export const answering = (value: Answer): Input => ({ type: 'answer', value });

export function marksOf(legal: readonly EntityId[], chosen: readonly EntityId[] = []): Map<EntityId, Mark> {
  const marks = new Map<EntityId, Mark>(legal.map((id) => [id, { state: 'legal' }]));
  for (const id of chosen) marks.set(id, { state: 'chosen' });
  return marks;
}

export const notOffered = (id: EntityId): Refusal => ({ code: 'notOffered', rule: '', step: null, objects: [id] });
