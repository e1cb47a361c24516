import { defineMessages } from '../../../core/catalogue.ts';

export const editorMessages = defineMessages('pixel-bazooka.editor', {
  title: 'Level editor',
  close: 'Close the editor',
  myLevels: 'My levels',
  details: 'Name and scenery',
  undo: 'Undo',
  redo: 'Redo',
  share: 'Share',
  /** A button: play the level. */
  test: 'Test',
  tools: 'Tools',
  field: 'The level. Arrow keys point.',
  move: 'Move',
  resize: 'Resize',
  delete: 'Delete',
  untitled: 'Untitled',
  defaultName: 'My level {number}',
  /** For a new level whose name another has already. */
  numberedName: '{name} ({number})',

  detailsTitle: 'This level',
  name: 'Name',
  theme: 'Scenery',
  par: 'Par, in shots',
  wind: 'Wind, to the right',
  cluster: 'Cluster missiles',
  drill: 'Drill missiles',
  fire: 'Flame missiles',

  newLevel: 'New level',
  openOther: 'Open…',
  copyShown: 'Copy the level on show',
  renameLevel: 'Rename {name}',
  deleteLevel: 'Delete {name}',
  deleteTitle: 'Delete this level?',
  deleteWarning: '“{name}” goes for good.',
  diverged: 'Edited in two places. Each is kept.',
  stored: 'Each change is saved on this device.',
  notStored: 'Nothing is saved here. Share a level to keep it.',
  unreadable: 'Left unopened, as damaged or from a newer version: {count}.',

  importTitle: 'Open a level',
  importLabel: 'A level or its link',
  importPlaceholder: 'Paste a level or its link',
  chooseFile: 'Choose file',
  open: 'Open',

  levelText: 'The level as text',
  saveFile: 'Save file',
  copyHtml: 'Copy HTML',
  copyLink: 'Copy link',
  htmlCopied: 'The HTML is copied.',
  linkCopied: 'The link is copied.',
});

/** The line of guidance over the level. */
export const statusMessages = defineMessages('pixel-bazooka.editor.status', {
  needsEnemy: 'Place an enemy first: a level needs one.',
  winsItself: 'This level wins itself: every enemy dies without being hit. Stand one somewhere safe.',
  copyOpened: 'This is a copy. Change it to keep it.',
  overLimit: 'That does not fit in a level: {cause}.',
  cliffLowered: 'The ground in front of the player was lowered, because it walled them in.',
  tapToMove: 'Tap where it should go.',
  tapToResize: 'Tap where its far corner should go.',
  keysHolding: '{piece} at {x}, {y}. Arrows move it, Enter lets go.',
  keysPointing: '{x}, {y}. Enter places or picks up.',
  overlapping: 'Crossed pieces overlap, and will spring apart.',
  unsupported: 'Pieces with arrows hang in the air until a blast.',
  dragOrResize: 'Drag it, or drag its handle to resize.',
  drag: 'Drag it to move it.',
  shapeGround: 'Tap or drag to shape the ground.',
  drawWall: 'Drag out the back wall of a room.',
  placeOrDraw: 'Tap to place, or drag out any size.',
  place: 'Tap to place, or drag one in.',
});

export const TOOL_NAMES = defineMessages('pixel-bazooka.editor.tools', {
  blocks: 'Block',
  walls: 'Wall',
  barrels: 'Barrel',
  enemies: 'Enemy',
  powerUps: 'Power-up',
  hazards: 'Hazard',
  machines: 'Machine',
  bosses: 'Boss',
  ground: 'Ground',
});

/** What can be chosen about a piece or a tool. */
export const TRAIT_NAMES = defineMessages('pixel-bazooka.editor.traits', {
  material: 'Material',
  form: 'Form',
  kind: 'Kind',
  armoured: 'Armour',
  weapon: 'Weapon',
  behaviour: 'Behaviour',
  brush: 'Brush',
});

/** The values of those traits. Weapons and the frontier's pieces are named in other catalogues. */
export const VALUE_NAMES = defineMessages('pixel-bazooka.editor.values', {
  wood: 'Wood',
  stone: 'Stone',
  solid: 'Solid',
  window: 'Window',
  /** A block that is bolted in place. */
  fixed: 'Fixed',
  tnt: 'TNT',
  /** An ordinary barrel. */
  plain: 'Plain',
  /** No armour. */
  bare: 'None',
  armoured: 'Plate',
  /** How an enemy behaves: it ducks between shots, never ducks, or fires twice. */
  peek: 'Peek',
  stand: 'Stand',
  volley: 'Volley',
  explosive: 'Explosive',
  rapid: 'Rapid',
  shield: 'Shield',
  water: 'Water',
  spikes: 'Spikes',
  lava: 'Lava',
  slope: 'Slope',
  ledge: 'Ledge',
});

export const SCENERY_NAMES = defineMessages('pixel-bazooka.editor.scenery', {
  meadow: 'Meadow',
  desert: 'Desert',
  snow: 'Snow',
  dusk: 'Dusk',
  volcano: 'Volcano',
  canyon: 'Canyon',
  jungle: 'Jungle',
  glacier: 'Glacier',
  foundry: 'Foundry',
});
