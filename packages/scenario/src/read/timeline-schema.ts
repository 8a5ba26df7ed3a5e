import { BOTS } from '../scenario.ts';
import * as is from './parts.ts';
import { action, script } from './script-schema.ts';

const stop = is.map({ open: is.name }, { nth: is.whole(1) });

const unfinishedAction = is.depending((value) => {
  if (!is.isMap(value)) return action;
  const { open, nth, ...rest } = value;
  const [issue] = (action.safeParse(rest).error ?? stop.safeParse({ open, nth }).error)?.issues ?? [];
  return issue ? is.wrong(issue.message, issue.path as string[]) : is.mapOf(is.such('a value', () => true));
});

const unfinished = is.list(unfinishedAction);

export const timeline = is.map(
  {},
  {
    unfinished,
    branches: is.list(is.map({ after: is.count }, { script, unfinished })),
    at: is.map({ entry: is.count }, { state: is.name, nth: is.whole(1) }),
    bots: is.mapOf(is.oneOf(BOTS)),
  },
);
