import { Game, WEBGL } from 'phaser';
import { showImages } from './images.js';

showImages({ Game, WEBGL });
