import {
  attackRefusal,
  blockRefusal,
  controllerOf,
  type EntityId,
  type Game,
  hasType,
  isObject,
  objectAt,
  type Refusal,
} from '@uhrwerk/engine';
import { targetObstacle } from '@uhrwerk/engine/explain';
import { keyed } from '../base/keyed.ts';
import { WithMana } from '../base/Mana.tsx';
import { isSecret, useScene } from '../base/scene.tsx';
import { BY_HAND } from '../question/ComingPayment.tsx';
import { actionLabel } from '../question/forms/action-labels.ts';
import { actionsOf, type CardAction } from '../question/pickers/actions.ts';
import type { Answers } from '../question/useAnswering.ts';
import { describeRefusal, msg, type Voice } from '../text/index.ts';
import { describePlan } from '../text/payment.ts';
import { Finding, Outcome, Section } from './parts.tsx';
import { WhyNotNote } from './WhyNotNote.tsx';
import { type WhyNot, whyNotIn } from './why-not.ts';

const TEXT = {
  title: msg('What it can do, and why not', 'Was geht, und warum nicht'),
  possible: msg('Nothing stands in the way.', 'Nichts spricht dagegen.'),
  plan: msg('Automatic payment of {mana}: {plan}.', 'Automatische Bezahlung von {mana}: {plan}.'),
  attack: msg('Attack {whom}', '{whom} angreifen'),
  block: msg('Block {whom}', '{whom} blocken'),
  target: msg('Be a target of {source}', 'Ziel von {source} werden'),
};

interface Props {
  id: EntityId;
  answers: Answers;
  onAct: () => void;
}

/** Each thing that one might try with a player or an object now, with what forbids it. */
export function Possibilities({ id, answers, onAct }: Props) {
  const scene = useScene();
  const { game, voice } = scene;
  // The ways to turn a card up would tell what it is.
  const actions = game.question?.kind === 'priority' && !isSecret(scene, id) ? actionsOf(game, id) : [];
  const checks = [...asTarget(game, voice, id), ...inCombat(game, voice, id)];
  if (actions.length + checks.length === 0) return null;
  return (
    <Section title={voice.t(TEXT.title)}>
      <ul>
        {keyed(actions).map(([key, action]) => (
          <Finding key={key} title={actionLabel(game, voice, action)}>
            <Rehearsed action={action} answers={answers} onAct={onAct} />
          </Finding>
        ))}
        {keyed(checks).map(([key, { title, whyNot }]) => (
          <Finding key={key} title={title}>
            {whyNot ? <WhyNotNote whyNot={whyNot} /> : <Outcome isGood>{voice.t(TEXT.possible)}</Outcome>}
          </Finding>
        ))}
      </ul>
    </Section>
  );
}

function Rehearsed({ action, answers, onAct }: Omit<Props, 'id'> & { action: CardAction }) {
  const { voice } = useScene();
  const rehearsal = answers.rehearse(action);
  const whyNot = whyNotIn(rehearsal);
  if (whyNot) return <WhyNotNote whyNot={whyNot} />;
  const { ledger, plan, refusal } = rehearsal;
  if (refusal || !ledger || !plan || action.type === 'play') return <Outcome isGood>{voice.t(TEXT.possible)}</Outcome>;
  const payByHand = () => {
    onAct();
    answers.send({ ...action, manual: true });
  };
  return (
    <Outcome isGood>
      <WithMana>{voice.t(TEXT.plan, { mana: ledger.mana, plan: describePlan(voice, plan) })}</WithMana>{' '}
      <button type="button" onClick={payByHand}>
        {voice.t(BY_HAND)}
      </button>
    </Outcome>
  );
}

interface Check {
  readonly title: string;
  readonly whyNot: WhyNot | null;
}

function asTarget(game: Game, { t, name }: Voice, id: EntityId): Check[] {
  const { question } = game;
  if (question?.kind !== 'targets' || question.source === null) return [];
  const { source } = question;
  return question.slots.map((_, slot) => ({
    title: t(TEXT.target, { source: name(source) }),
    whyNot: targetObstacle(game, source, slot, id),
  }));
}

/** Those against whom the answer is the same share a line. */
function inCombat(game: Game, voice: Voice, id: EntityId): Check[] {
  if (!isObject(id) || objectAt(game, id).zone !== 'battlefield' || !hasType(game, id, 'creature')) return [];
  const { turn, order, combat } = game.state;
  const player = controllerOf(game, id);
  const isActive = player === turn.player;
  const attackers = combat?.attackers.map((attacker) => attacker.id) ?? [];
  if (isActive && attackers.length > 0) return [];
  const byReason = new Map<string | null, { refusal: Refusal | null; others: EntityId[] }>();
  for (const other of isActive ? order.filter((each) => each !== player) : attackers) {
    const refusal = isActive ? attackRefusal(game, id, other) : blockRefusal(game, player, id, other);
    const reason = refusal && describeRefusal(voice, refusal);
    byReason.set(reason, { refusal, others: [...(byReason.get(reason)?.others ?? []), other] });
  }
  return [...byReason.values()].map(({ refusal, others }) => ({
    title: voice.t(isActive ? TEXT.attack : TEXT.block, { whom: voice.names(others) }),
    whyNot: refusal && { refusal },
  }));
}
