import { Icon, type IconName } from '@precinct/shared-ui';
import { Button, Dropdown } from 'antd';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { Logo } from '../Logo';
import { loadManifests, useManifests } from '../remotes/manifests';
import { menuOf, sectionsOpenTo } from '../routing/menu';
import { useCurrentPage } from '../routing/PageHolder';
import type { Section } from '../routing/sections';
import { usePages } from '../routing/use-pages';
import { useVisitor } from '../routing/use-visitor';
import { useFetchAhead } from './use-fetch-ahead';

function SectionSwitch({ section }: { section: Section }): ReactElement {
  const navigate = useNavigate();
  const open = sectionsOpenTo(useVisitor(), usePages());
  const label = (
    <>
      <Icon name={section.icon} /> <span>{section.title}</span>
    </>
  );
  if (open.every((one) => one === section)) return <div className="section-switch">{label}</div>;

  const items = open.map(({ path, title, icon }) => ({
    key: path,
    label: title,
    icon: <Icon name={icon} />,
  }));
  return (
    <Dropdown
      trigger={['click']}
      autoFocus
      menu={{ items, selectedKeys: [section.path], onClick: ({ key }) => void navigate(key) }}
    >
      <button type="button" className="section-switch" aria-label={`Section: ${section.title}`}>
        {label} <Icon name="switch" size={13} />
      </button>
    </Dropdown>
  );
}

/** The menu can be taller than the window. */
const reveal = (item: HTMLElement | null): void => item?.scrollIntoView({ block: 'nearest' });

export function SideMenu({ section, children }: { section: Section; children: ReactNode }): ReactElement {
  const items = menuOf(section, usePages(), useVisitor());
  const current = useCurrentPage(({ page }) => page?.parent ?? page?.paths[0]);
  const fetchAhead = useFetchAhead();
  const isIncomplete = useManifests(({ status }) => status === 'failed');
  return (
    <nav className="side" aria-label="Main menu">
      {children}
      <Link className="home" to="/" aria-label="Precinct home">
        <Logo />
      </Link>
      <SectionSwitch section={section} />
      {items.map(({ id, path, title, icon, group }, index) => (
        <Fragment key={id}>
          {group.title && group.title !== items[index - 1]?.group.title && (
            <div className="menu-group">{group.title}</div>
          )}
          <Link
            ref={id === current ? reveal : undefined}
            className="menu-item"
            to={path}
            aria-current={id === current ? 'page' : undefined}
            {...fetchAhead(id)}
          >
            <Icon name={icon as IconName} /> {title}
          </Link>
        </Fragment>
      ))}
      {isIncomplete && (
        <div className="shell-notice" role="alert">
          The menu could not be loaded.
          <Button onClick={() => void loadManifests()}>Load the menu</Button>
        </div>
      )}
    </nav>
  );
}
