import type { ReactElement } from 'react';
import { ChangePasswordForm } from './ChangePasswordForm';
import { SignInCard, SignOutLink } from './SignInCard';

export default function ExpiredPasswordPage(): ReactElement {
  return (
    <SignInCard title="Your password has expired" footer={<SignOutLink />}>
      <ChangePasswordForm />
    </SignInCard>
  );
}
