import type { Game, Question } from '@uhrwerk/engine';
import { ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { WithMana } from '../../base/Mana.tsx';
import { useScene } from '../../base/scene.tsx';
import { describeEvent, msg } from '../../text/index.ts';
import styles from './form.module.css';
import { AnswerButton, type FormProps, Hint, Row } from './form.tsx';

const EARLIER = msg('earlier', 'nach vorn');

export function OrderForm({ question, answering }: FormProps<'order'>) {
  const { game, voice } = useScene();
  const { t, name } = voice;
  const { items, suggested } = question;
  const [order, setOrder] = useState(suggested);
  const labels = items.map(({ source, ability }) => {
    const hasOthers = items.some((other) => other.source === source && other.ability !== ability);
    return hasOthers ? `${name(source)} #${ability + 1}` : name(source);
  });
  const events = eventsBehind(game, question);
  return (
    <>
      <ol className={styles.order}>
        {order.map((item, place) => (
          <li key={item}>
            <Button onClick={() => setOrder(order.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, item))}>
              <b>{place + 1}</b> {labels[item]} {place > 0 && <ArrowUp role="img" aria-label={t(EARLIER)} />}
            </Button>
            <Hint>{events[item] && <WithMana>{describeEvent(voice, events[item])}</WithMana>}</Hint>
          </li>
        ))}
      </ol>
      <Row>
        <AnswerButton answering={answering} value={order} />
      </Row>
    </>
  );
}

/** The items of one source come in the order in which they triggered. */
function eventsBehind({ state }: Game, { purpose, items, player }: Question<'order'>) {
  const own = purpose === 'triggers' ? state.triggers.filter(({ scope }) => scope.you === player) : [];
  const bySource = Map.groupBy(own, ({ scope }) => scope.self);
  return items.map(({ source }) => bySource.get(source)?.shift()?.scope.event);
}
