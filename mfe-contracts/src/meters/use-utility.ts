import { electricityApi, type UtilityApi, waterApi } from '@precinct/shared-api/meters';
import { useLocation } from 'react-router-dom';

/** Water and electricity share their screens, and the address says which one is shown. */
export function useUtility(): UtilityApi {
  return /^\/v2\/water-/i.test(useLocation().pathname) ? waterApi : electricityApi;
}
