import { usePrecinct } from '../../testing';
import { describeEndpoints } from '../../testing/describe-endpoints';
import { samples } from '../../testing/samples';

describeEndpoints(usePrecinct(), samples.admin);
