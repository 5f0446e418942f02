import type { FileEndpoint, InputOf } from '@precinct/shared-api';
import { ApiFailure, download } from '@precinct/shared-auth';
import { useState } from 'react';
import { toast } from '../theme/toast';

/** Saves an endpoint's file, and says why if it cannot. `run` answers whether it did. */
export function useDownload<E extends FileEndpoint>(
  endpoint: E,
): { run: (input: InputOf<E>) => Promise<boolean>; isRunning: boolean } {
  const [isRunning, setRunning] = useState(false);
  async function run(input: InputOf<E>): Promise<boolean> {
    setRunning(true);
    try {
      await download(endpoint, input);
      return true;
    } catch (error) {
      if (error instanceof ApiFailure) toast.danger(error.message);
      return false;
    } finally {
      setRunning(false);
    }
  }
  return { run, isRunning };
}
