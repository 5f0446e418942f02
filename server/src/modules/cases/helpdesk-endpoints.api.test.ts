import { describeEndpoints } from '../../testing/describe-endpoints';
import { samples } from '../../testing/samples';
import { usePrecinct } from '../../testing';

describeEndpoints(usePrecinct(), samples.helpdesk);
