import './guide.css';
import { Icon, iconNames } from '@precinct/shared-ui/base';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SignInCard } from '../sign-in/SignInCard';

export default function IconsPage(): ReactElement {
  return (
    <SignInCard
      wide
      title="Icons"
      footer={<Link to="/v2/demo/forms">The rest of the guide to shared-ui</Link>}
    >
      <p className="soft">
        Draw one with <code>{'<Icon name="add" />'}</code>, or name it as a menu entry&apos;s{' '}
        <code>icon</code>. They are from Lucide.
      </p>
      <ul className="icon-guide">
        {iconNames.map((name) => (
          <li key={name}>
            <Icon name={name} size={22} />
            <code>{name}</code>
          </li>
        ))}
      </ul>
    </SignInCard>
  );
}
