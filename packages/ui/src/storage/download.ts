import type { Scenario } from '@uhrwerk/scenario/run';
import type { SavedGame } from './store.ts';

export function downloadText(text: string, title = ''): void {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['scenario'];
  const href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  Object.assign(document.createElement('a'), { href, download: `${words.join('-').slice(0, 60)}.yaml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function download(scenario: Scenario): Promise<void> {
  const { writeScenario } = await import('@uhrwerk/scenario/write');
  downloadText(writeScenario(scenario), scenario.title);
}

/** As it is stored if it can't be laid out as YAML: JSON is a scenario file too. */
export async function downloadSaved({ kind, text, title }: SavedGame): Promise<void> {
  const laidOut = async () => (await import('@uhrwerk/scenario/write')).writeScenario(JSON.parse(text));
  downloadText(kind === 'draft' ? text : await laidOut().catch(() => text), title.en);
}
