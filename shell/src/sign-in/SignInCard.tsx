import './sign-in.css';
import { signOut } from '@precinct/shared-auth';
import { usePageReport } from '@precinct/shared-ui/base';
import Button from 'antd/es/button';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from '../Logo';

interface SignInCardProps {
  title: string;
  wide?: boolean;
  children: ReactNode;
  below?: ReactNode;
  footer?: ReactNode;
}

/** The frame of the pages outside the portal's menu. They import single parts of antd, never its root. */
export function SignInCard({ title, wide, children, below, footer }: SignInCardProps): ReactElement {
  usePageReport('ready', title);
  return (
    <main className={wide ? 'sign-in wide' : 'sign-in'}>
      <Logo />
      <div className="sign-in-card">
        <h1>{title}</h1>
        {children}
      </div>
      {below}
      <footer>{footer}</footer>
    </main>
  );
}

export function SignOutLink(): ReactElement {
  return (
    <Button type="link" onClick={() => void signOut()}>
      Sign out
    </Button>
  );
}
