import { useLocation } from 'react-router-dom';

/** A case opens in the section that its list was opened in. */
export function useCaseSection(): '/case' | '/v2/case' {
  return useLocation().pathname.startsWith('/case/') ? '/case' : '/v2/case';
}
