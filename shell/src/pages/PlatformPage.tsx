import { Icon } from '@precinct/shared-ui/base';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { sectionsOpenTo } from '../routing/menu';
import { usePages } from '../routing/use-pages';
import { useVisitor } from '../routing/use-visitor';
import { SignInCard, SignOutLink } from '../sign-in/SignInCard';

export default function PlatformPage(): ReactElement {
  const sections = sectionsOpenTo(useVisitor(), usePages());
  return (
    <SignInCard title="Choose a section" footer={<SignOutLink />}>
      {sections.map(({ path, title, description, icon }) => (
        <Link key={path} className="section-link" to={path}>
          <Icon name={icon} size={20} />
          <span>
            <strong>{title}</strong>
            <span className="soft">{description}</span>
          </span>
        </Link>
      ))}
    </SignInCard>
  );
}
