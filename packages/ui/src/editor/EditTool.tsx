import { readScenario } from '@uhrwerk/scenario/read';
import type { Scenario } from '@uhrwerk/scenario/run';
import { writeScenario } from '@uhrwerk/scenario/write';
import { useEffect, useRef, useState } from 'react';
import { BLANK } from '../builder/entries.ts';
import { type Shell, useShell } from '../debugger/shell.ts';
import type { Session } from '../session/session.ts';
import { hasNewMoves, saveSoon } from '../storage/autosave.ts';
import { labelOf } from '../storage/content.ts';
import { notify } from '../storage/notices.ts';
import { type Draft, editorInbox, openScenario, typedTexts } from '../storage/open.ts';
import { scenarioOf } from '../storage/scenario-of.ts';
import { Slot, slots } from '../storage/slot.ts';
import { Editor } from './Editor.tsx';

/** What was left in the editor, by the session that was on the bench. */
const unplayed = new WeakMap<Session, Draft>();

export default function EditTool() {
  return <Drafting first={(shell) => editorInbox.draft ?? unplayed.get(shell.session) ?? draftOf(textOf(shell))} />;
}

export const draftOf = (text: string): Draft => ({ text, slot: new Slot() });

function textOf({ session }: Shell): string {
  const typed = typedTexts.get(session.scenario);
  if (typed !== undefined && !hasNewMoves(session)) return typed;
  const scenario = scenarioOf(session);
  return writeScenario(scenario.topic === undefined ? scenario : withoutLesson(scenario));
}

/** What the gallery says and expects of a situation would be wrong of a changed one. */
function withoutLesson(scenario: Scenario): Scenario {
  const { title, note, predict, de, topic, rules, script = [], timeline, ...setup } = scenario;
  const actions = script.filter((entry) => !('expect' in entry) && !entry.rejected);
  const unchecked = actions.map((action) => Object.entries(action).filter(([key]) => key !== 'cost'));
  return { ...setup, script: unchecked.map(Object.fromEntries) };
}

/** The editor, with its text saved as it changes. */
export function Drafting({ first }: { first: (shell: Shell) => Draft }) {
  const shell = useShell();
  const { session, cards } = shell;
  const [draft, setDraft] = useState(() => first(shell));
  const latest = useRef({ draft, cards });
  const saving = useRef<ReturnType<typeof saveSoon>>(null);

  useEffect(() => {
    editorInbox.draft = undefined;
    saving.current = saveSoon(() => {
      const { draft, cards } = latest.current;
      const reading = readScenario(draft.text);
      void draft.slot.save({
        kind: 'draft',
        text: draft.text,
        ...labelOf(reading.ok ? reading.scenario : BLANK, cards),
      });
    });
    return saving.current.stop;
  }, []);

  function change(text: string) {
    latest.current = { draft: { ...draft, text }, cards };
    setDraft(latest.current.draft);
    unplayed.set(session, latest.current.draft);
    saving.current?.changed();
  }

  async function play(scenario: Scenario) {
    saving.current?.stop();
    // The game takes the place of its draft.
    slots.set(scenario, draft.slot);
    typedTexts.set(scenario, draft.text);
    const problem = await openScenario(shell, scenario);
    if (!problem) return;
    notify({ kind: 'unopened', from: 'editor', problem });
    shell.show(null);
  }

  return <Editor text={draft.text} cards={cards} onChange={change} onPlay={(scenario) => void play(scenario)} />;
}
