import './page.css';
import type { ReactElement } from 'react';
import { Section } from './Section';

type Person = { name: string } & Record<'designation' | 'phone' | 'email', string | null>;

/** People to ring or write to, if there are any. */
export function Contacts({
  title,
  people,
}: {
  title: string;
  people: readonly Person[];
}): ReactElement | null {
  if (people.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="contacts">
        {people.map(({ name, designation, phone, email }, at) => (
          <li key={at}>
            {name}
            {designation && <span className="soft">{designation}</span>}
            {phone && <a href={`tel:${phone.replaceAll(' ', '')}`}>{phone}</a>}
            {email && <a href={`mailto:${email}`}>{email}</a>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
