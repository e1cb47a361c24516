import { defineMessages } from '../../../core/catalogue.ts';

/** A numbered one is the caption of that level, and has one line under the hearts. */
export const lessonMessages = defineMessages('arrow-escape.lessons', {
  mirrors1: 'A mirror turns an arrow that meets it',
  mirrors2: 'Look past the mirror before you tap',
  mirrors3: 'Follow the lane round both mirrors',
  mirrorsTitle: 'Mirrors',
  mirrors:
    'A mirror turns an arrow by a right angle, from either side. The whole bent lane must be clear. Hold an arrow to see it.',

  locks1: 'Send the key, and its lock opens',
  locks2: 'One key opens every lock with its symbol',
  locks3: 'Which key can leave first?',
  locksTitle: 'Locks and keys',
  locks:
    'A lock blocks every lane through it. An arrow with a symbol on its tail is a key: once it has left, the locks with that symbol open.',

  switches1: 'Use the open gate before the switch shuts it',
  switches2: 'A free switch may have to wait',
  switches3: 'Each switch flips the gate. Which goes first?',
  switchesTitle: 'Switches and gates',
  switches:
    'An arrow with a symbol on its tail is a switch. When it leaves, the open gates with that symbol shut, and the shut ones open.',
  orderTitle: 'Plan the order',
  order:
    'Before you send a switch, see which arrows still need its gates. If one is stranded, undo: it costs no heart and no star.',
});
