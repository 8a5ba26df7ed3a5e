import { type Translate, translate } from '@uhrwerk/ui/text';

export const t: Translate = (message, values) => translate('en', message, values);
