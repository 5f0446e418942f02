import { CERTIFICATES, COMPLIANCE } from '../lift-address';

export const complianceTabs = [
  { label: 'Board', to: `${COMPLIANCE}/board` },
  { label: 'Certificates', to: CERTIFICATES },
  { label: 'Rules', to: `${COMPLIANCE}/rules` },
];
