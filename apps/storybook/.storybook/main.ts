import type { StorybookConfig } from '@storybook/react-vite';

export default {
  framework: '@storybook/react-vite',
  stories: [
    '../src/*.mdx',
    '../src/**/*.stories.tsx',
    { directory: '../../../packages/ui/src', files: '**/*.stories.tsx', titlePrefix: 'Components' },
  ],
  storySorts: [{ order: ['Start here', 'Casting', 'Turn', 'Seat', 'Clockwise', 'Components'] }],
  addons: ['@storybook/addon-docs', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, actions: false, backgrounds: false, measure: false, outline: false },
  docs: { defaultName: 'Overview' },
  // The controls describe a situation and no component's props, so there is nothing to extract.
  typescript: { reactDocgen: false },
} satisfies StorybookConfig;
