import { fromFragment, isLink } from '@uhrwerk/scenario/link';
import type { Scenario } from '@uhrwerk/scenario/run';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { useShell } from '../debugger/shell.ts';
import { autosave, hasNewMoves } from './autosave.ts';
import { download } from './download.ts';
import { FaultNotice, NoticeBar } from './NoticeBar.tsx';
import { notify, useNotices, withdraw } from './notices.ts';
import { openFile, openSaved, openScenario } from './open.ts';
import { lineOf } from './scenario-of.ts';
import { slots } from './slot.ts';
import { lastGame } from './store.ts';
import { recall, remember } from './tab.ts';

/** Until it changes, the address holds such a scenario, and so storage need not. */
const linked = new WeakSet<Scenario>();

/** From now on the address would open something other than what is on the bench. */
function leaveLink(): void {
  if (isLink(location.hash)) history.replaceState(history.state, '', location.pathname + location.search);
}

/** Opens the link in the address, or else the last piece of work, and saves whatever is on the bench. */
export default function Keeper() {
  const shell = useShell();
  const { session, situations, isFirstVisit } = shell;
  const { fault } = useSyncExternalStore(session.subscribe, session.view);
  const notices = useNotices();

  const openLink = useEffectEvent(async () => {
    if (!isLink(location.hash)) return;
    const reading = await fromFragment(location.hash);
    if (reading.ok) linked.add(reading.scenario);
    const problem = reading.ok ? await openScenario(shell, reading.scenario) : reading;
    if (problem) notify({ kind: 'unopened', from: 'link', problem });
  });

  const takeDropped = useEffectEvent((event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.ya?ml$/i.test(file.name)) return;
    event.preventDefault();
    void openFile(shell, file);
  });

  // Somebody who was quicker than storage keeps what they have begun.
  const isUntouched = useEffectEvent(
    () => isFirstVisit && session.view().cursor.move.depth === 0 && !hasNewMoves(session),
  );

  const resume = useEffectEvent(async () => {
    const game = await lastGame(recall('game')).catch(() => undefined);
    if (!game || !isUntouched() || document.querySelector('dialog[open]')) return;
    // A game that hangs the page must not do so again with each reload.
    const brokeBefore = recall('opening') === game.id;
    const survived = () => remember('opening', '');
    remember('opening', game.id);
    addEventListener('pagehide', survived, { once: true });
    const problem = brokeBefore ? { problem: 'brokeBefore' as const } : await openSaved(shell, game);
    if (problem) notify({ kind: 'unopened', from: 'saved', problem });
    setTimeout(survived);
  });

  useEffect(() => {
    void (isLink(location.hash) ? openLink() : resume()).finally(() => {
      document.documentElement.removeAttribute('data-opening');
    });
    const listening = new AbortController();
    addEventListener('hashchange', () => void openLink(), listening);
    document.addEventListener('drop', takeDropped, listening);
    return () => listening.abort();
  }, []);

  useEffect(() => {
    const { scenario } = session;
    const saved = slots.get(scenario)?.saved;
    const isFromGallery = situations.some((situation) => situation.scenario === scenario);
    const isStored = linked.has(scenario) || (saved !== undefined && saved.kind !== 'draft');
    if (!isFirstVisit && !linked.has(scenario)) leaveLink();
    if (saved) remember('game', saved.id);
    return autosave(session, {
      isVisit: isFromGallery || saved?.kind === 'visit',
      isUnsaved: isFirstVisit ? !isUntouched() : !isStored,
      onSave: leaveLink,
    });
  }, [session, situations, isFirstVisit]);

  return (
    <>
      {notices.map((notice) => (
        <NoticeBar key={notice.kind} notice={notice} onClose={() => withdraw(notice.kind)} />
      ))}
      {fault && <FaultNotice onDownload={() => void download({ ...lineOf(session, 'cursor'), note: fault })} />}
    </>
  );
}
