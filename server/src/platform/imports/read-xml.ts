import { limits } from '@precinct/shared-api';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { refuse } from '../errors';

/** Children by name, without namespace prefixes. Attributes are under `@name`, and text is under `#text`. */
export interface XmlElement {
  [name: string]: XmlElement[] | string | undefined;
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  removeNSPrefix: true,
  parseTagValue: false,
  alwaysCreateTextNode: true,
  processEntities: false,
  maxNestedTags: limits.xmlDepth,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The parser expands nothing, so the references that every XML document may use are read here. */
function unescaped(text: string): string {
  return text
    .replace(
      /&(?:(amp|lt|gt|quot|apos)|#(\d{1,6})|#x([\da-f]{1,5}));/gi,
      (whole, name?: string, decimal?: string, hex?: string) =>
        name
          ? (NAMED[name] ?? whole)
          : String.fromCodePoint(decimal ? Number(decimal) : parseInt(hex ?? '', 16)),
    )
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The tree is built whole, so its size is judged first, by what could begin an element or an attribute's value. */
function isTooLarge(text: string): boolean {
  const start = /<(?!\/)|=/g;
  let count = 0;
  while (count <= limits.xmlNodes && start.test(text)) count += 1;
  return count > limits.xmlNodes;
}

export async function readXml(file: File): Promise<XmlElement> {
  const bytes = Buffer.from(await file.arrayBuffer());
  const isLatin = /^<\?xml[^>]*encoding=["'](iso-8859-1|windows-1252)/i.test(
    bytes.toString('latin1', 0, 100),
  );
  const text = new TextDecoder(isLatin ? 'latin1' : 'utf-8').decode(bytes);
  if (/<!(DOCTYPE|ENTITY)/i.test(text))
    refuse(`${file.name} declares a document type or entities, which are not read`);
  if (isTooLarge(text))
    refuse(`${file.name} has more than ${limits.xmlNodes.toLocaleString('en')} elements and attributes`);
  const check = XMLValidator.validate(text);
  if (check !== true) refuse(`${file.name} is not well-formed XML, at line ${check.err.line}`);
  try {
    return parser.parse(text) as XmlElement;
  } catch {
    return refuse(`${file.name} cannot be read. It may be nested more than ${limits.xmlDepth} levels deep`);
  }
}

/** Every element at a path such as `Acct/Id`. */
export function elementsAt(element: XmlElement, path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (parents, name) => parents.flatMap((parent) => (Array.isArray(parent[name]) ? parent[name] : [])),
      [element],
    );
}

/** The text at the first of these paths that has any. A path may end in `@name`. */
export function textAt(element: XmlElement, ...paths: string[]): string | undefined {
  const texts = paths.flatMap((path) => {
    const [elements = '', attribute] = path.split('/@');
    return elementsAt(element, elements).map((found) => found[attribute ? `@${attribute}` : '#text']);
  });
  return texts.map((text) => (typeof text === 'string' ? unescaped(text) : '')).find(Boolean);
}
