import { type Picture, SVG_NAMESPACE } from '../../logic/picture/picture.ts';

/** Parses no markup, so it works under any content security policy. */
export function svgElement(picture: Picture): SVGSVGElement {
  const create = (
    tag: string,
    attributes: Picture['attributes'],
    ...children: (Node | string)[]
  ): Element => {
    const element = document.createElementNS(SVG_NAMESPACE, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  };
  const figures = picture.figures.map(({ tag, attributes, text = '' }) => create(tag, attributes, text));
  return create('svg', picture.attributes, ...figures) as SVGSVGElement;
}
