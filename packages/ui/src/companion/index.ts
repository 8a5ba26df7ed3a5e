export { Companion } from './Companion.tsx';
