import { type Answer, type Input, openProposal, type Question } from '@uhrwerk/engine';
import { type ReactNode, useMemo, useState } from 'react';
import { keyed } from '../base/keyed.ts';
import { WithMana } from '../base/Mana.tsx';
import { useScene } from '../base/scene.tsx';
import { msg } from '../text/index.ts';
import { describePlan } from '../text/payment.ts';
import { ABILITY } from './forms/action-labels.ts';
import styles from './Prompt.module.css';
import type { Answering } from './useAnswering.ts';

export const BY_HAND = msg('Pay by hand', 'Von Hand bezahlen');
const TEXT = {
  payment: msg('Automatic payment', 'Automatische Bezahlung'),
  of: msg('Show the payment of', 'Bezahlung zeigen für'),
  ability: msg('Ability of {card}:', 'Fähigkeit von {card}:'),
  soFar: msg('As things stand:', 'Nach jetzigem Stand:'),
};

interface Props {
  question: Question;
  answering: Answering;
  /** The answer as it is being made. */
  value?: Answer;
}

/** What the automatic payment would use, before it is made: for a card that could be cast, or for the cast under way. */
export function ComingPayment({ question, answering, value = question.suggested }: Props) {
  const { game, voice } = useScene();
  const input = useMemo((): Input => ({ type: 'answer', value }), [value]);
  if (question.kind === 'priority') return <OfAnOption question={question} answering={answering} />;
  const proposal = openProposal(game.state);
  const isAhead = game.state.frames.length === 1 && proposal && !proposal.manual && !proposal.ledger;
  return (
    isAhead && (
      <Plan input={input} answering={answering} onChange={answering.payByHand}>
        {voice.t(TEXT.soFar)}
      </Plan>
    )
  );
}

function OfAnOption({ question: { options }, answering }: { question: Question<'priority'>; answering: Answering }) {
  const { voice } = useScene();
  const [wanted, want] = useState('');
  const actions = new Map(
    options.flatMap(({ action, manaAbility }) => {
      if (action.type === 'play' || manaAbility) return [];
      const ability = action.type === 'activate' && voice.t(ABILITY, { n: (action.ability ?? 0) + 1 });
      return [[[voice.name(action.card), ability].filter(Boolean).join(' · '), action] as const];
    }),
  );
  const labels = [...actions.keys()];
  const label = actions.has(wanted) ? wanted : (labels[0] ?? '');
  const action = actions.get(label);
  if (!action) return null;
  return (
    <Plan input={action} answering={answering} onChange={() => answering.send({ ...action, manual: true })}>
      {labels.length === 1 ? (
        action.type === 'cast' ? (
          `${label}:`
        ) : (
          voice.t(TEXT.ability, { card: voice.name(action.card) })
        )
      ) : (
        <select aria-label={voice.t(TEXT.of)} value={label} onChange={({ target }) => want(target.value)}>
          {keyed(labels).map(([key, each]) => (
            <option key={key}>{each}</option>
          ))}
        </select>
      )}
    </Plan>
  );
}

interface PlanProps {
  input: Input;
  answering: Answering;
  onChange: () => void;
  children: ReactNode;
}

function Plan({ input, answering: { rehearse }, onChange, children }: PlanProps) {
  const { game, voice } = useScene();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a rehearsal starts from the game in view
  const { ledger, plan } = useMemo(() => rehearse(input), [rehearse, input, game]);
  return (
    <fieldset className={styles.payment} aria-label={voice.t(TEXT.payment)}>
      {children} <WithMana>{[ledger?.mana ?? '…', ...(plan ? [describePlan(voice, plan)] : [])].join(' ← ')}</WithMana>{' '}
      <button type="button" onClick={onChange}>
        {voice.t(BY_HAND)}
      </button>
    </fieldset>
  );
}
