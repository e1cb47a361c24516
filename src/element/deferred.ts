// What the element loads when play first starts.
export { keepScreenOn } from './controllers/wake-lock.ts';
export { DialogManager } from './dialogs/dialog-manager.ts';
