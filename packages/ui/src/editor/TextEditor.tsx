import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import type { Finding } from './analysis.ts';
import { complete, type Names } from './completion.ts';
import styles from './Editor.module.css';

const TEXT = {
  label: msg('Scenario text', 'Text des Szenarios'),
  completions: msg('Completions', 'Vorschläge'),
};

const COLORS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--choice)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.comment, tags.punctuation], color: 'var(--muted)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-tooltip': { border: '1px solid var(--line-strong)', background: 'var(--raised)' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
});

interface Props extends Names {
  text: string;
  finding: Finding | null;
  onChange: (text: string) => void;
}

export default function TextEditor({ text, finding, cards, scenario, onChange }: Props) {
  const t = useTranslate();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent((typed: string) => typed !== text && onChange(typed));
  const names = useEffectEvent((): Names => ({ cards, scenario }));

  useEffect(() => {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      yaml(),
      syntaxHighlighting(COLORS),
      closeBrackets(),
      autocompletion({ override: [(context) => complete(context, names())], icons: false }),
      // Otherwise Tab leaves the editor, so it is no trap.
      keymap.of([{ key: 'Tab', run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      THEME,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': t(TEXT.label), tabindex: '0' }),
      EditorState.phrases.of({ Completions: t(TEXT.completions) }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
    ];
    const editor = new EditorView({ parent: parent.current as HTMLDivElement, extensions });
    view.current = editor;
    return () => editor.destroy();
  }, [t]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each language has an editor of its own
  useEffect(() => {
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    if (doc.toString() === text) return;
    editor.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text, t]);

  useEffect(() => {
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    if (!finding) return editor.dispatch(setDiagnostics(editor.state, []));
    const { from, to, text: line } = doc.line(Math.min(Math.max(finding.line, 1), doc.lines));
    const start = to - line.trimStart().length;
    const reveal = editor.hasFocus ? {} : { effects: EditorView.scrollIntoView(from) };
    editor.dispatch(setDiagnostics(editor.state, [{ ...finding, from: start, to }]), reveal);
  }, [finding]);

  return <div ref={parent} className={styles.text} />;
}
