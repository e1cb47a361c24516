/**
 * For a `.style` binding, whose setter takes text. A strict content security policy forbids the `style` attribute,
 * which Lit's `styleMap` sets when it first renders.
 */
export const inlineStyle = (css: string): CSSStyleDeclaration => css as unknown as CSSStyleDeclaration;
