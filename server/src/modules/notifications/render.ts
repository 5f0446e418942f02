import { type NoticeSubject, parametersOf } from '@precinct/shared-api/notifications';
import { Liquid } from 'liquidjs';
import { refuse } from '../../platform';

/** It reads no files, and a template that would run long or grow large is stopped. */
const liquid = new Liquid({
  strictFilters: true,
  ownPropertyOnly: true,
  jsTruthy: true,
  templates: {},
  relativeReference: false,
  parseLimit: 20_000,
  renderLimit: 1000,
  memoryLimit: 1_000_000,
});

export interface Wording {
  title: string;
  content: string;
}

type Values = Record<string, string | null>;

const fill = (text: string, values: Values): string => String(liquid.parseAndRenderSync(text, values)).trim();

/** Values go in as plain text, and are never read as template code. */
export function render({ title, content }: Wording, values: Values): Wording {
  return { title: fill(title, values).replace(/\s+/g, ' ').slice(0, 250), content: fill(content, values) };
}

/** Fills it with examples, and refuses one that is broken or names a parameter which its trigger lacks. */
export function renderExample(wording: Wording, subject: NoticeSubject): Wording {
  const examples = Object.fromEntries(parametersOf(subject).map(({ name, example }) => [name, example]));
  for (const part of ['title', 'content'] as const) {
    let used: string[];
    try {
      used = liquid.globalVariablesSync(wording[part], { partials: false });
      fill(wording[part], examples);
    } catch (error) {
      refuse(`It cannot be filled in: ${(error as Error).message.slice(0, 200)}`, part);
    }
    const unknown = used.find((name) => !Object.hasOwn(examples, name));
    if (unknown)
      refuse(`This trigger has no {{ ${unknown} }}. It has: ${Object.keys(examples).join(', ')}`, part);
  }
  return render(wording, examples);
}
