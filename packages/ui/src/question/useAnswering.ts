import type { EntityId, Game, Input, Question, Refusal } from '@uhrwerk/engine';
import type { Rehearsal } from '@uhrwerk/engine/explain';
import { useMemo, useState } from 'react';
import { useLocale } from '../base/locale.tsx';
import type { Pointing } from '../base/scene.tsx';
import type { Yield } from '../session/session.ts';
import { voiceOf } from '../text/index.ts';
import type { WhyNot } from '../why/why-not.ts';
import { attempting, type CardAction } from './pickers/actions.ts';
import { pickerFor } from './pickers/index.ts';
import { NOTHING, type Reaction, type Selection } from './pickers/picker.ts';

/** Where answers go. */
export interface Answers {
  readonly send: (input: Input) => void;
  readonly tryOut: (input: Input) => Refusal | null;
  readonly rehearse: (input: Input) => Rehearsal;
  /** For the cast under way. */
  readonly payByHand: () => void;
  /** Passes now, and again for as long as this holds. */
  readonly passWhile: (holds: Yield) => void;
}

/** An answer in the making, which the table and the question's form share. */
export interface Answering extends Answers {
  readonly pointing: Pointing;
  readonly selection: Selection;
  readonly select: (selection: Selection) => void;
  readonly whyNot: WhyNot | null;
  /** Sends a legal input, and says why another is not. */
  readonly submit: (input: Input) => void;
  readonly attempt: (action: CardAction) => void;
}

interface Draft {
  readonly question: Question | null;
  readonly selection: Selection;
  readonly whyNot: WhyNot | null;
}

const BLANK: Draft = { question: null, selection: NOTHING, whyNot: null };

/** A click that means nothing to the question goes to `inspect`. */
export function useAnswering(
  game: Game,
  question: Question | null,
  answers: Answers,
  inspect?: (id: EntityId) => void,
): Answering {
  const locale = useLocale();
  const [draft, setDraft] = useState(BLANK);
  const { selection, whyNot } = draft.question === question ? draft : BLANK;
  return useMemo(() => {
    const picker = question && pickerFor(question, { game, voice: voiceOf(locale, game), ...answers });
    const select = (selection: Selection) => setDraft({ question, selection, whyNot: null });
    const object = (whyNot: WhyNot) => setDraft({ question, selection, whyNot });
    const send = (input: Input) => {
      setDraft(BLANK);
      answers.send(input);
    };
    const react = (reaction: NonNullable<Reaction>) => {
      if ('send' in reaction) send(reaction.send);
      else if ('select' in reaction) select(reaction.select);
      else object(reaction.whyNot);
    };
    const click = (id: EntityId) => {
      const reaction = picker?.click(selection, id);
      if (reaction) react(reaction);
      else inspect?.(id);
    };
    const submit = (input: Input) => {
      const refusal = answers.tryOut(input);
      if (refusal) object({ refusal });
      else send(input);
    };
    return {
      ...answers,
      send,
      submit,
      attempt: (action) => react(attempting(action, { game, ...answers })),
      select,
      selection,
      whyNot,
      pointing: { marks: picker?.marks(selection) ?? new Map(), click, inspect },
    };
  }, [game, question, answers, inspect, locale, selection, whyNot]);
}
