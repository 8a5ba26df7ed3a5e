import { Anchor, Controls, DocsContext, DocsPage, Story, Unstyled, useOf } from '@storybook/addon-docs/blocks';
import type { Scenario } from '@uhrwerk/scenario/run';
import { LocaleProvider, Rule, WHY_HERE, WithMana } from '@uhrwerk/ui';
import { type Locale, translate } from '@uhrwerk/ui/text';
import { useContext } from 'react';
import styles from './LessonPage.module.css';
import type { Lesson } from './lesson.ts';

/** The stories of a component have no lesson, and get Storybook's own page. */
export function Page() {
  const lesson: Lesson | undefined = useOf('meta', ['meta']).preparedMeta.parameters.lesson;
  return lesson ? <LessonPage {...lesson} /> : <DocsPage />;
}

/** The lesson, then each story with its note and its controls. */
function LessonPage({ name, rule, what, why }: Lesson) {
  const docs = useContext(DocsContext);
  const locale: Locale = docs.getStoryContext(docs.storyById()).globals.locale;
  return (
    <LocaleProvider locale={locale}>
      <Unstyled>
        <article className={styles.page} lang={locale}>
          <header>
            <h1>
              {translate(locale, name)} <Rule rule={rule} />
            </h1>
            <p>{translate(locale, what)}</p>
            {why && (
              <p>
                <b>{translate(locale, WHY_HERE)}</b> {translate(locale, why)}
              </p>
            )}
          </header>
          {docs.componentStories().map((story) => {
            const scenario: Pick<Scenario, 'title' | 'note' | 'de'> | undefined = story.parameters.scenario;
            const { title = story.name, note } = (locale === 'de' ? scenario?.de : scenario) ?? {};
            return (
              <Anchor key={story.id} storyId={story.id}>
                <header>
                  <h2>{title}</h2>
                  {note && (
                    <p>
                      <WithMana>{note}</WithMana>
                    </p>
                  )}
                </header>
                {Object.keys(story.initialArgs).length > 0 && <Controls of={story.moduleExport} />}
                <Story of={story.moduleExport} />
              </Anchor>
            );
          })}
        </article>
      </Unstyled>
    </LocaleProvider>
  );
}
