export type { Plan } from '@uhrwerk/engine/paper';
