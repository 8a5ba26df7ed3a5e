import { type ComponentProps, type PointerEvent, useEffect, useRef } from 'react';

const HOLD_MS = 500;

interface Props extends ComponentProps<'button'> {
  /** Holding counts on to each multiple of this. */
  stride: number;
  onStep: (amount: number) => void;
}

/** Counts one as the finger lands, since a click does not come while another player's finger is down. */
export function HoldButton({ stride, onStep, ...button }: Props) {
  const timer = useRef(0);
  const release = () => clearInterval(timer.current);
  useEffect(() => () => clearInterval(timer.current), []);

  const press = ({ button }: PointerEvent) => {
    if (button !== 0) return;
    release();
    let total = 1;
    onStep(1);
    timer.current = window.setInterval(() => {
      const amount = stride - (total % stride);
      total += amount;
      onStep(amount);
    }, HOLD_MS);
  };

  return (
    <button
      type="button"
      {...button}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      // A key or a screen reader clicks with no pointer.
      onClick={({ detail }) => detail === 0 && onStep(1)}
    />
  );
}
