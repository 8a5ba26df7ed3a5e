import { createContext } from 'react';
import type { Breakpoint } from '../session/breakpoints.ts';

export interface BreakpointList {
  readonly all: readonly Breakpoint[];
  readonly has: (breakpoint: Breakpoint) => boolean;
  readonly toggle: (breakpoint: Breakpoint) => void;
}

/** `null` at the judge's depth, where nothing stops the game. */
export const BreakpointsContext = createContext<BreakpointList | null>(null);
