import { ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { useScene } from '../../base/scene.tsx';
import { msg } from '../../text/index.ts';
import { AnswerButton, type FormProps, Row } from './form.tsx';

const EARLIER = msg('Move {item} earlier', '{item} nach vorn');

export function OrderForm({ question: { items, suggested }, answering }: FormProps<'order'>) {
  const { t, name } = useScene().voice;
  const [order, setOrder] = useState(suggested);
  const labels = items.map(({ source, ability }) => {
    const hasOthers = items.some((other) => other.source === source && other.ability !== ability);
    return hasOthers ? `${name(source)} #${ability + 1}` : name(source);
  });
  return (
    <Row>
      {order.map((item, place) => (
        <Button
          key={item}
          aria-label={t(EARLIER, { item: labels[item] ?? '' })}
          onClick={() => setOrder(order.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, item))}
        >
          <b>{place + 1}</b> {labels[item]} {place > 0 && <ArrowUp />}
        </Button>
      ))}
      <AnswerButton answering={answering} value={order} />
    </Row>
  );
}
