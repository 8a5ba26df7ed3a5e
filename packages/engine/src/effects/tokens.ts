import type { Face } from '../cards/card.ts';
import type { CreateEffect } from '../cards/effects.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { copyOf } from '../layers/changes.ts';
import { copiableValuesOf, hasType } from '../layers/characteristics.ts';
import { grantedBy } from '../layers/granter.ts';
import { select } from '../select/refs.ts';
import { isPermanent } from '../state/objects.ts';
import { withLandAbilities } from '../state/printed.ts';
import type { Execution } from './execution.ts';
import { countersToEnterWith } from './moving.ts';

export function create(execution: Execution, effect: CreateEffect): void {
  const { game, cause } = execution;
  const { count = 1, player: who, tapped, as } = effect;
  const amount = execution.amount(count);
  const counters = countersToEnterWith(execution, effect.counters);
  const hosts = effect.attachedTo
    ? execution.objects(effect.attachedTo).filter((id) => isPermanent(game, id) && hasType(game, id, 'creature'))
    : [undefined];
  const arrivals = facesOf(execution, effect).flatMap((copied) =>
    hosts.map((attachedTo) => ({ copied, tapped, counters, attachedTo })),
  );
  const events = execution
    .players(who)
    .flatMap((player) => arrivals.map((arrival) => event('create', player, player, cause, { amount, arrival })));
  const made = perform(game, events);
  execution.bind(
    as,
    made.flatMap(({ detail, result }) => (detail === 'create' ? (result ?? []) : [])),
  );
}

function facesOf(execution: Execution, { token, size }: CreateEffect): Face[] {
  const { game, scope } = execution;
  if ('copyOf' in token)
    return select(game, token.copyOf, scope).map((id) => copyOf(game, copiableValuesOf(game, id), token.except, scope));
  const sized = size ? { ...token, power: execution.amount(size[0]), toughness: execution.amount(size[1]) } : token;
  return [withLandAbilities(grantedBy(scope.self, sized))];
}
