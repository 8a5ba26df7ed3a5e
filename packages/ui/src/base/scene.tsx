import { controllerOf, type EntityId, type Game, isObject, objectAt, type PlayerId } from '@uhrwerk/engine';
import { createContext, type ReactNode, useCallback, useContext, useLayoutEffect, useMemo, useRef } from 'react';
import { type Voice, voiceOf } from '../text/index.ts';
import { useLocale } from './locale.tsx';

/** How a player or an object stands to the pending question. */
export interface Mark {
  readonly state: 'legal' | 'chosen' | 'focused';
  readonly badge?: string;
}

/** What clicking on the table means just now. */
export interface Pointing {
  readonly marks: ReadonlyMap<EntityId, Mark>;
  readonly click: (id: EntityId) => void;
  /** Opens the reasons behind a player or an object. */
  readonly inspect?: (id: EntityId) => void;
}

interface Scene extends Pointing {
  readonly game: Game;
  readonly voice: Voice;
  /** Whose hands are shown. `null` is everybody's. */
  readonly viewers: readonly PlayerId[] | null;
}

const INERT: Pointing = { marks: new Map(), click: () => {} };
const SceneContext = createContext<Scene | null>(null);
const LatestSceneContext = createContext<(() => Scene) | null>(null);

interface Props {
  game: Game;
  pointing?: Pointing;
  viewers?: readonly PlayerId[] | null;
  children: ReactNode;
}

/** The moment of a game that the components within it show. */
export function SceneProvider({ game, pointing = INERT, viewers = null, children }: Props) {
  const locale = useLocale();
  const scene = useMemo(
    () => ({ game, viewers, voice: voiceOf(locale, game), ...pointing }),
    [game, viewers, locale, pointing],
  );
  const shown = useRef(scene);
  useLayoutEffect(() => {
    shown.current = scene;
  }, [scene]);
  const latest = useCallback(() => shown.current, []);
  return (
    <LatestSceneContext value={latest}>
      <SceneContext value={scene}>{children}</SceneContext>
    </LatestSceneContext>
  );
}

/** While hands are hidden, so is another player's face-down card. */
export const isSecret = ({ game, viewers }: Scene, id: EntityId): boolean =>
  viewers !== null && isObject(id) && objectAt(game, id).faceDown && !viewers.includes(controllerOf(game, id));

function provided<Value>(value: Value | null): Value {
  if (!value) throw new Error('This component needs a SceneProvider around it');
  return value;
}

export const useScene = (): Scene => provided(useContext(SceneContext));

/** For event handlers: unlike `useScene`, it does not draw the component again with each moment. */
export const useLatestScene = (): (() => Scene) => provided(useContext(LatestSceneContext));
