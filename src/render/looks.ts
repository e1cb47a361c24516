/** Other art for one kind of thing in a game. A game adds the fields that its view reads. */
export interface Look {
  /** A piece of the view's `materials`, and the GLSL that takes its place. */
  shader?: { replaces: string; glsl: string };
}

/** The looks in use, by the key of the setting that chose each. A plain one is absent. */
export type Looks = Partial<Record<string, Look>>;

/** What a page has chosen for the plain theme, each an opaque 0xrrggbb. */
export type PageColours = Record<'scenery' | 'board' | 'path' | 'text', number>;

export type PlainLooks = (colours: PageColours) => Looks;

/** By the setting's value. Its default has no loader. */
export type LookLoaders = Partial<Record<string, () => Promise<{ look: Look }>>>;

export const materialsWith = (materials: string | undefined, looks: Looks): string | undefined =>
  Object.values(looks).reduce(
    (glsl, look) => (look?.shader ? glsl?.replace(look.shader.replaces, look.shader.glsl) : glsl),
    materials,
  );
