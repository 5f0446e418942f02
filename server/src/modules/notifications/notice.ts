import type { Permission } from '@precinct/shared-api';
import type { NoticeSubject, ParameterOf, Party, TriggerKey } from '@precinct/shared-api/notifications';
import type { Letter } from '../../platform';

export interface Person {
  user_id: number | null;
  email: string | null;
  phone: string | null;
}

/** What a module says of one record, or of several that are told as one. */
export interface Notice<Subject extends NoticeSubject = NoticeSubject> {
  ids: number[];
  contract_id: number;
  /** Holders of a role are told if their duty covers it. Null: only those on the whole contract. */
  property_id: number | null;
  /** The one supplier whose staff may be told. */
  supplier_id: number | null;
  /** Its page in the portal, from the first slash. */
  page: string;
  /** The page that suppliers open instead. */
  supplierPage?: string;
  /** What staff need to open it, where that differs among the records of one subject. */
  readPermission?: Permission;
  /** A repeat ends when this changes. */
  state: string;
  values: Record<ParameterOf<Subject>, string | null>;
  users: Partial<Record<Exclude<Party, 'Supplier' | 'Requestor'>, (number | null)[]>>;
  /** Null or left out: there is nobody, or they must not be told. */
  requestor?: Person | null;
  /** Sends its email, where that is not to go through the installation's outbox. */
  mail?: (letter: Letter, trigger: TriggerKey) => Promise<void>;
}
