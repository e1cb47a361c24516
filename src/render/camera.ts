import type { Point } from '../core/maths.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** Moves the camera off centre, or zooms it in. */
export interface PanZoom extends Point {
  /** 1 shows the whole world. `x` and `y` are the point at the field's centre. */
  zoom: number;
  /** CSS pixels to a world unit at a zoom of 1. The camera writes it. */
  scale: number;
  /** The size of the field, in CSS pixels. The camera writes this too. */
  field?: Size;
}

/** Centres the world in the field, as large as fits. The world's origin is its top left, and y points down. */
export class Camera {
  /** CSS pixels to a world unit. */
  scale = 1;
  /** The whole box in world units. It reaches beyond the world, so its corner is zero or negative. */
  readonly bounds: Rect = { x: 0, y: 0, width: 1, height: 1 };

  /** `box` and `field` are in CSS pixels. */
  fit(world: Size, box: Size, field: Rect, panZoom?: PanZoom): void {
    const { bounds } = this;
    const fitted = Math.min(field.width / world.width, field.height / world.height);
    const scale = fitted * (panZoom?.zoom ?? 1);
    if (panZoom) {
      panZoom.scale = fitted;
      panZoom.field = field;
    }
    this.scale = scale;
    bounds.x = (panZoom?.x ?? world.width / 2) - (field.x + field.width / 2) / scale;
    bounds.y = (panZoom?.y ?? world.height / 2) - (field.y + field.height / 2) / scale;
    bounds.width = box.width / scale;
    bounds.height = box.height / scale;
  }

  /** From CSS pixels in the box. */
  toWorld(x: number, y: number): Point {
    return { x: this.bounds.x + x / this.scale, y: this.bounds.y + y / this.scale };
  }
}
