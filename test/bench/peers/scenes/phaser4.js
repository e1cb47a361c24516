import { Game, WEBGL } from 'phaser4';
import { showImages } from './images.js';

showImages({ Game, WEBGL });
