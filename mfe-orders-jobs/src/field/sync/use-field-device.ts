import { createContext, useContext, useSyncExternalStore } from 'react';
import type { FieldAction, FieldJob } from '@precinct/shared-api/jobs';
import { deviceStore, useCan, useProfile } from '@precinct/shared-auth';
import { toast } from '@precinct/shared-ui';
import { useEffect, useMemo } from 'react';
import { type DeviceState, FieldDevice } from './field-device';

const RETRY_MS = 20_000;
const REFRESH_MS = 5 * 60_000;

export const FieldDeviceContext = createContext<FieldDevice | null>(null);

/** Opens the user's store, and syncs at once, when the signal or the user comes back, and every so often. */
export function useOpenDevice(): FieldDevice {
  const can = useCan();
  const userId = useProfile().id;
  const readsJobs = can('job_list:read') || can('joblist_soft_fm:read');
  const device = useMemo(() => new FieldDevice(deviceStore(userId, 'jobs'), readsJobs), [userId, readsJobs]);
  const isOffline = useSyncExternalStore(device.subscribe, device.getState).link === 'offline';
  useEffect(() => void device.sync(), [device]);
  useEffect(() => {
    // Only a page in use asks, or a forgotten one would keep its session alive for good.
    const sync = (): void => void (document.visibilityState === 'visible' && device.sync());
    const timer = setInterval(sync, isOffline ? RETRY_MS : REFRESH_MS);
    window.addEventListener('online', sync);
    document.addEventListener('visibilitychange', sync);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', sync);
      document.removeEventListener('visibilitychange', sync);
    };
  }, [device, isOffline]);
  return device;
}

export function useDevice(): [FieldDevice, DeviceState] {
  const device = useContext(FieldDeviceContext);
  if (!device) throw new Error('This belongs inside the field page');
  return [device, useSyncExternalStore(device.subscribe, device.getState)];
}

export type Recorder = (
  action: FieldAction | ((job: FieldJob) => FieldAction),
  photos?: File[],
) => Promise<boolean>;

/** Answers whether the change is stored. If it is not, the user has been told. */
export function useRecorder(jobId: number): Recorder {
  const [device] = useDevice();
  return (action, photos) =>
    device.record(jobId, typeof action === 'function' ? action : () => action, photos).then(
      () => true,
      (error: Error) => {
        toast.danger(`That was not saved on this device. ${error.message}`);
        return false;
      },
    );
}
