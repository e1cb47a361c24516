import { defineMessages } from '../../core/catalogue.ts';

/** By `SaveOutcome`. None claims that the file is saved, since no browser tells a page that. */
export const saveMessages = defineMessages('element.save', {
  shared: 'Look for {file} in the place that you chose.',
  downloading: 'Look for {file} in your downloads.',
  cancelled: '{file} is not saved, because no place was chosen.',
  needsTap: '{file} is not saved yet. Tap the button to choose a place for it.',
  failed: '{file} is not saved, because this device would not take it.',
});

export const copyMessages = defineMessages('element.copy', {
  byHand: 'Copying failed. Copy it from here:',
  field: 'What to copy',
});
