import { useCan } from '@precinct/shared-auth';
import { useLocation } from 'react-router-dom';
import { REPORT_PATHS } from './report-addresses';

interface Reports {
  tabs: { label: string; to: string }[];
  addressOf: (report: keyof typeof REPORT_PATHS) => string;
  caseList: string;
  caseAddress: (id: number) => string;
}

/** The reports' tabs and links, in the section that is open. */
export function useReports(): Reports {
  const can = useCan();
  const isHelpdesk = useLocation().pathname.startsWith('/case/');
  const addressOf: Reports['addressOf'] = (report) => REPORT_PATHS[report][isHelpdesk ? 0 : 1];
  return {
    addressOf,
    caseList: isHelpdesk ? '/case/list' : '/v2/case',
    caseAddress: (id) => `${isHelpdesk ? '/case' : '/v2/case'}/${id}`,
    tabs: [
      { label: 'Dashboard', to: addressOf('dashboard') },
      { label: 'Feedback', to: addressOf('feedback') },
      { label: 'Activity and NLT', to: addressOf('activities') },
      ...(can('old_case_management:read') ? [{ label: 'Old cases', to: addressOf('old') }] : []),
    ],
  };
}
