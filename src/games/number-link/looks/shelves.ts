import { boardShelf, pathShelf } from '../../../board/looks/shelves.ts';
import type { Shelf } from '../../../element/shelf.ts';

export const shelves: Shelf[] = [pathShelf, boardShelf];
