import { UnsavedWorkGuard } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import { type ReactElement, useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { mayEnter } from '../routing/guard';
import { homeSection, sectionOf } from '../routing/sections';
import { useVisitor } from '../routing/use-visitor';
import { Header } from './Header';
import { MenuButton } from './MenuButton';
import { SideMenu } from './SideMenu';
import { UpdateOffer } from './UpdateOffer';
import './layout.css';
import './narrow-layout.css';

export default function PortalLayout(): ReactElement {
  const { pathname } = useLocation();
  const visitor = useVisitor();
  const section = (mayEnter(visitor, pathname) && sectionOf(pathname)) || homeSection(visitor.isSupplier);
  const main = useRef<HTMLElement>(null);
  useEffect(() => void main.current?.scrollTo(0, 0), [pathname]);

  return (
    <App>
      <div className="portal">
        <MenuButton />
        <SideMenu section={section}>
          <Button className="skip-link" onClick={() => main.current?.focus()}>
            Skip to the page
          </Button>
        </SideMenu>
        <Header section={section} />
        <main ref={main} tabIndex={-1}>
          <Outlet />
        </main>
      </div>
      <UnsavedWorkGuard />
      <UpdateOffer />
    </App>
  );
}
