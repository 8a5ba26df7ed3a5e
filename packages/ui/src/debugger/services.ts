import { type ComponentType, lazy } from 'react';
import Keeper from '../storage/Keeper.tsx';

/**
 * What runs beside the bench for as long as the page is open. Whatever they render stands between the header and the
 * panels. The keeper is not lazy, because no move may be made before it saves.
 */
export const SERVICES: Readonly<Record<string, ComponentType>> = {
  cards: lazy(() => import('../pool/CardsService.tsx')),
  keeper: Keeper,
};
