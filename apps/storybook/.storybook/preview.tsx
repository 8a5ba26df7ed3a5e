import type { Preview } from '@storybook/react-vite';
import { LocaleProvider, PreviewProvider } from '@uhrwerk/ui';
import { themes } from 'storybook/theming';
import { keepStorageApart } from '../../../packages/ui/src/stage/storage.ts';
import { Page } from '../src/bench/LessonPage.tsx';
import '@uhrwerk/ui/theme.css';
import './preview.css';

keepStorageApart();

export default {
  tags: ['autodocs'],
  initialGlobals: { locale: 'en' },
  globalTypes: {
    locale: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'en', title: 'English' },
          { value: 'de', title: 'Deutsch' },
        ],
      },
    },
  },
  decorators: (Story, { globals }) => (
    <LocaleProvider locale={globals.locale}>
      <PreviewProvider>
        <Story />
      </PreviewProvider>
    </LocaleProvider>
  ),
  parameters: {
    docs: { page: Page, theme: matchMedia('(prefers-color-scheme: dark)').matches ? themes.dark : themes.light },
  },
} satisfies Preview;
