import { type ReactNode, useMemo, useState } from 'react';
import type { Breakpoint } from '../session/breakpoints.ts';
import { type BreakpointList, BreakpointsContext } from './context.ts';

/** Keeps the breakpoints from one situation to the next, and while they are switched off. */
export function BreakpointsProvider({ isOn, children }: { isOn: boolean; children: ReactNode }) {
  const [all, setAll] = useState<readonly Breakpoint[]>([]);
  const list = useMemo((): BreakpointList => {
    const without = ({ on, value }: Breakpoint) => all.filter((each) => each.on !== on || each.value !== value);
    const has = (breakpoint: Breakpoint) => without(breakpoint).length < all.length;
    return { all, has, toggle: (breakpoint) => setAll(has(breakpoint) ? without(breakpoint) : [...all, breakpoint]) };
  }, [all]);
  return <BreakpointsContext value={isOn ? list : null}>{children}</BreakpointsContext>;
}
