import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { stored } from '../debugger/preferences.ts';
import type { Breakpoint } from '../session/breakpoints.ts';
import { type BreakpointList, BreakpointsContext } from './context.ts';

const ITEM = 'uhrwerk.breakpoints';

const recalled = (): readonly Breakpoint[] =>
  stored('sessionStorage', (tab) => JSON.parse(tab.getItem(ITEM) ?? '[]')) ?? [];

/** Keeps a tab's breakpoints from one situation to the next, across a reload, and while they are switched off. */
export function BreakpointsProvider({ isOn, children }: { isOn: boolean; children: ReactNode }) {
  const [all, setAll] = useState(recalled);
  useEffect(() => void stored('sessionStorage', (tab) => tab.setItem(ITEM, JSON.stringify(all))), [all]);
  const list = useMemo((): BreakpointList => {
    const without = ({ on, value }: Breakpoint) => all.filter((each) => each.on !== on || each.value !== value);
    const has = (breakpoint: Breakpoint) => without(breakpoint).length < all.length;
    return { all, has, toggle: (breakpoint) => setAll(has(breakpoint) ? without(breakpoint) : [...all, breakpoint]) };
  }, [all]);
  return <BreakpointsContext value={isOn ? list : null}>{children}</BreakpointsContext>;
}
