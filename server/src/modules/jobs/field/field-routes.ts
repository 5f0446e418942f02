import { fieldWorkApi } from '@precinct/shared-api/jobs';
import { type Route, route } from '../../../platform';
import { fieldAsset, todaysJobs } from './field-jobs';
import { receiveChange } from './receive-change';

export const fieldRoutes: Route[] = [
  route(fieldWorkApi.jobs, todaysJobs),
  route(fieldWorkApi.asset, fieldAsset),
  route(fieldWorkApi.send, receiveChange),
];
