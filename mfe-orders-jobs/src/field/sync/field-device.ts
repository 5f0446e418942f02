import {
  describeAction,
  type FieldAction,
  type FieldAsset,
  type FieldJob,
  fieldWorkApi,
} from '@precinct/shared-api/jobs';
import { ApiFailure, call, type DeviceStore } from '@precinct/shared-auth';
import { type Change, nextToSend, supersededBy, withWaiting } from './changes';

/** The server's data as the phone last had it. */
export interface Copy {
  jobs: FieldJob[];
  total: number;
  fetchedAt?: string;
  /** The asset that was scanned last. Its jobs may be someone else's. */
  asset?: FieldAsset;
}

export interface DeviceState {
  isOpen: boolean;
  copy: Copy;
  changes: Change[];
  link: 'syncing' | 'online' | 'offline';
  /** Why the last sync stopped, if it was not for lack of a signal. */
  failure?: string;
}

const SEND_MS = 180_000;
const READ_MS = 30_000;

const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '-');

/** One user's jobs and unsent changes on this device, and the only place that sends them. */
export class FieldDevice {
  private state: DeviceState = { isOpen: false, copy: { jobs: [], total: 0 }, changes: [], link: 'syncing' };
  private readonly listeners = new Set<() => void>();
  /** Storage is read and written one step at a time, so that a read never undoes what is being written. */
  private steps: Promise<unknown> = Promise.resolve();
  private syncs: Promise<void> = Promise.resolve();
  private isSyncQueued = false;

  constructor(
    private readonly store: DeviceStore<Copy, Change>,
    private readonly readsJobs: boolean,
  ) {}

  readonly getState = (): DeviceState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  private set(changes: Partial<DeviceState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }

  /** Writes, and then shows what is stored, which another tab may have changed too. */
  private update(write: () => Promise<unknown> = () => Promise.resolve()): Promise<void> {
    const step = this.steps.then(async () => {
      await write();
      const [copy = this.state.copy, changes] = await Promise.all([
        this.store.readCopy(),
        this.store.readWork(),
      ]);
      this.set({ isOpen: true, copy, changes: changes.sort((a, b) => a.sequence - b.sequence) });
    });
    this.steps = step.catch(() => undefined);
    return step;
  }

  /** The page closes at a sign-out, after which nothing is sent, and the erased copy is not written again. */
  private get isInUse(): boolean {
    return this.listeners.size > 0;
  }

  private async writeCopy(copy: Copy): Promise<void> {
    if (this.isInUse) await this.store.writeCopy(copy);
  }

  /** Once all that has been recorded so far is stored and shown. */
  async settled(): Promise<void> {
    await this.steps;
  }

  /** The jobs with all that has been done to them here. */
  jobs(): FieldJob[] {
    const { copy, changes } = this.state;
    return [...copy.jobs, ...(copy.asset?.jobs ?? [])].map((job) => withWaiting(job, changes));
  }

  job(id: number): FieldJob | undefined {
    return this.jobs().find((one) => one.id === id);
  }

  /** Resolves once the change is stored. `actionOn` gets the job as it is after the changes before this one. */
  async record(id: number, actionOn: (job: FieldJob) => FieldAction, photos: File[] = []): Promise<void> {
    await this.update(() => {
      const job = this.job(id);
      if (!job) throw new Error('This job is no longer on your list');
      const action = actionOn(job);
      const change: Change = {
        key: newKey(),
        sequence: (this.state.changes.at(-1)?.sequence ?? 0) + 1,
        made_at: Date.now(),
        job_id: id,
        job_number: job.job_number,
        seen_status: job.job_status,
        action,
        photos,
        words: describeAction(action, job.entries),
      };
      return this.store.writeWork(change.key, change);
    });
    void this.sync();
  }

  async dismiss(changes: Change[]): Promise<void> {
    await this.update(() => Promise.all(changes.map(({ key }) => this.store.removeWork(key))));
    void this.sync();
  }

  /** Sends an answer again, in the same place in the queue, now that the user has seen the other one. */
  async overwrite({ key: oldKey, problem: _problem, ...change }: Change): Promise<void> {
    const { action } = change;
    if (action.kind !== 'answer') return;
    const { jobs, asset } = this.state.copy;
    const theirs = [...jobs, ...(asset?.jobs ?? [])]
      .find(({ id }) => id === change.job_id)
      ?.entries.find(({ id }) => id === action.entry_id);
    const key = newKey();
    await this.update(async () => {
      await this.store.writeWork(key, {
        ...change,
        key,
        action: { ...action, seen_value: theirs?.value ?? null },
      });
      await this.store.removeWork(oldKey);
    });
    void this.sync();
  }

  /** Its jobs are kept too, so that they can be done if the signal goes. */
  async fetchAsset(id: number): Promise<void> {
    const asset = await call(
      fieldWorkApi.asset,
      { id },
      { quiet: true, signal: AbortSignal.timeout(READ_MS) },
    );
    await this.update(() => this.writeCopy({ ...this.state.copy, asset }));
  }

  private async send(change: Change): Promise<void> {
    const { key, job_id, seen_status, action, photos } = change;
    const age_seconds = Math.min(
      Math.max(Math.round((Date.now() - change.made_at) / 1000), 0),
      1_000_000_000,
    );
    try {
      const input = { key, job_id, seen_status, age_seconds, action, photos };
      const { job, ...outcome } = await call(fieldWorkApi.send, input, {
        quiet: true,
        signal: AbortSignal.timeout(SEND_MS),
      });
      const fresh = (jobs: FieldJob[]): FieldJob[] => jobs.map((one) => (one.id === job.id ? job : one));
      await this.update(async () => {
        const { jobs, asset } = this.state.copy;
        await this.writeCopy({
          ...this.state.copy,
          jobs: fresh(jobs),
          asset: asset && { ...asset, jobs: fresh(asset.jobs) },
        });
        for (const earlier of supersededBy(change, this.state.changes))
          await this.store.removeWork(earlier.key);
        await (outcome.outcome === 'Saved'
          ? this.store.removeWork(key)
          : this.store.writeWork(key, { ...change, problem: { ...outcome, isNoted: true } }));
      });
    } catch (error) {
      // Anything else may pass, so the change stays first in the queue.
      if (!(error instanceof ApiFailure) || ![404, 422].includes(error.status)) throw error;
      const problem = {
        outcome: 'Refused',
        reason: error.message,
        can_overwrite: false,
        isNoted: false,
      } as const;
      await this.update(() => this.store.writeWork(key, { ...change, problem }));
    }
  }

  private async exchange(): Promise<void> {
    await this.update();
    this.set({ link: this.state.link === 'offline' ? 'offline' : 'syncing' });
    for (
      let next = nextToSend(this.state.changes);
      next && this.isInUse;
      next = nextToSend(this.state.changes)
    )
      await this.send(next);
    if (!this.readsJobs || !this.isInUse) return;
    const { items: jobs, total } = await call(
      fieldWorkApi.jobs,
      {},
      { quiet: true, signal: AbortSignal.timeout(READ_MS) },
    );
    await this.update(() =>
      this.writeCopy({ ...this.state.copy, jobs, total, fetchedAt: new Date().toISOString() }),
    );
  }

  /** Sends what is waiting, in order, and then reads today's jobs. */
  sync(): Promise<void> {
    if (this.isSyncQueued) return this.syncs;
    this.isSyncQueued = true;
    const exchange = (): Promise<void> => this.exchange();
    this.syncs = this.syncs.then(async () => {
      this.isSyncQueued = false;
      try {
        await this.update();
        // Plain HTTP has no locks. There two tabs may both send a change, which its key makes harmless.
        await (navigator.locks ? navigator.locks.request('precinct.field-sync', exchange) : exchange());
        this.set({ link: 'online', failure: undefined });
      } catch (error) {
        const isUnreachable = error instanceof ApiFailure && error.status === 0;
        this.set({
          isOpen: true,
          link: 'offline',
          failure: isUnreachable ? undefined : (error as Error).message,
        });
      }
    });
    return this.syncs;
  }
}
