import { useProfile } from '@precinct/shared-auth';
import { LinkIfAllowed } from '@precinct/shared-ui';
import type { ComponentProps, ReactNode } from 'react';

/** A link into the staff's section. A supplier may hold the permission, but cannot go there, and gets plain text. */
export function StaffLink(props: ComponentProps<typeof LinkIfAllowed>): ReactNode {
  return useProfile().organization.is_supplier ? props.children : <LinkIfAllowed {...props} />;
}
