import { gameMachine, startEvent } from '@uhrwerk/engine';
import { starterCards } from '@uhrwerk/engine/starter';
import { createActor } from 'xstate';

const actor = createActor(gameMachine);
actor.subscribe(({ value, context }) => console.log(value, context.run?.question?.player));
actor.start();

actor.send(startEvent({ players: [{ name: 'Ana' }, { name: 'Ben' }] }, { cards: starterCards, shortcuts: false }));
actor.send({ type: 'pass' });
actor.send({ type: 'concede', player: 1 });
