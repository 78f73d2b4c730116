export { isProse } from '../../languages/shared/source/file-kinds.ts';
