import { contractLookups } from '@precinct/shared-api/contracts';
import { chooseContract, signOut, useProfile, useSession } from '@precinct/shared-auth';
import { Icon, Picker } from '@precinct/shared-ui';
import { Breadcrumb, Button, Dropdown, Tag } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { NotificationBell } from '../notifications/NotificationBell';
import { useCurrentPage } from '../routing/PageHolder';
import { pathIn } from '../routing/menu';
import type { Section } from '../routing/sections';
import { usePages } from '../routing/use-pages';
import { SearchButton } from '../search/SearchButton';
import { ApprovalsCount } from './ApprovalsCount';

function Breadcrumbs({ section }: { section: Section }): ReactElement {
  const { page, title } = useCurrentPage();
  const parent = usePages().find(({ paths }) => paths[0] === page?.parent);
  const items = [
    { title: <Link to={section.path}>{section.title}</Link> },
    ...(parent
      ? [{ title: <Link to={pathIn(section, parent) ?? parent.paths[0]}>{parent.title}</Link> }]
      : []),
    ...(title ? [{ title }] : []),
  ];
  return <Breadcrumb aria-label="Breadcrumbs" items={items} />;
}

function UserMenu({ section }: { section: Section }): ReactElement {
  const navigate = useNavigate();
  const { name } = useProfile();
  const initials = name.split(/\s+/, 2).map(([letter]) => letter);
  const items = [
    {
      key: 'profile',
      label: 'Profile',
      icon: <Icon name="user" />,
      onClick: () => void navigate(`${section.path}/profile`),
    },
    {
      key: 'sections',
      label: 'All sections',
      icon: <Icon name="grid" />,
      onClick: () => void navigate('/platform'),
    },
    { key: 'sign-out', label: 'Sign out', icon: <Icon name="sign-out" />, onClick: () => void signOut() },
  ];
  return (
    <Dropdown trigger={['click']} placement="bottomRight" autoFocus menu={{ items }}>
      <Button type="text" aria-label={`Account: ${name}`}>
        <span className="avatar" data-initials={initials.join('')} aria-hidden />
        {name}
      </Button>
    </Dropdown>
  );
}

export function Header({ section }: { section: Section }): ReactElement {
  const previewed = useCurrentPage(({ page }) => page?.remote);
  const contractId = useSession((session) => session.contractId);
  return (
    <header className="top">
      <Breadcrumbs section={section} />
      {previewed?.preview && (
        <Tag color="purple" title={`${previewed.name} ${previewed.version}`}>
          Preview
        </Tag>
      )}
      <SearchButton section={section} />
      <Picker
        aria-label="Contract switcher"
        lookup={contractLookups.contracts}
        params={{}}
        placeholder="All contracts"
        allowClear
        style={{ width: 240 }}
        value={contractId}
        onChange={chooseContract}
      />
      <ApprovalsCount />
      <div>
        <NotificationBell sectionPath={section.path} />
      </div>
      <UserMenu section={section} />
    </header>
  );
}
