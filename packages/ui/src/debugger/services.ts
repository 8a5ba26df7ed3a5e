import { type ComponentType, lazy } from 'react';

/**
 * What runs beside the bench for as long as the page is open, each as `lazy(() => import(…))`. They are mounted once the
 * page can be used, and whatever they render stands between the header and the panels.
 */
export const SERVICES: Readonly<Record<string, ComponentType>> = {
  cards: lazy(() => import('../pool/CardsService.tsx')),
  keeper: lazy(() => import('../storage/Keeper.tsx')),
};
