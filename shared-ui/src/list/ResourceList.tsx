import {
  type AccessRule,
  type BulkEndpoint,
  type DataEndpoint,
  type ExportEndpoint,
  formatCell,
  type InputOf,
  type ListEndpoint,
  pathParameters,
  type Row,
  type SetActiveEndpoint,
} from '@precinct/shared-api';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import { Modal } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';
import { FormDialog } from '../forms/FormDialog';
import { messages } from '../messages';
import { Facts } from '../page/Facts';
import { ListScreen, type ListScreenProps } from './ListScreen';
import { EnableActions } from './actions/EnableActions';
import { DeleteAction, NewAction } from './actions/actions';
import { allowsRows } from './actions/use-allowed';

/** What `resourceEndpoints` gives. */
interface ResourceCalls<Item extends Row, Params, Create extends DataEndpoint> {
  list: ListEndpoint<Item, Params>;
  export: ExportEndpoint<Params>;
  get: DataEndpoint;
  create: Create;
  update: DataEndpoint;
  delete: BulkEndpoint<Params>;
  setActive?: SetActiveEndpoint<NoInfer<Params>>;
}

interface ResourceListProps<Item extends Row, Params, Create extends DataEndpoint> extends Omit<
  ListScreenProps<Item, Params>,
  'list' | 'export' | 'onOpen'
> {
  resource: ResourceCalls<Item, Params, Create>;
  /** The form's fields. It is given the row when one is edited. */
  fields: (row: NoInfer<Item> | undefined) => ReactNode;
  /** A new record's first values. */
  initial?: Partial<InputOf<NoInfer<Create>>>;
  newLabel?: string;
  dialogWidth?: number;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

interface RowDialogProps {
  resource: ResourceCalls<Row, never, DataEndpoint>;
  row: Row & { time_zone?: string; contract_id?: number | null };
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

/** The form for those who may change the row, and its facts for the others. */
function RowDialog({ resource, row, width, onClose, children }: RowDialogProps): ReactElement | null {
  const { list, get, update } = resource;
  // Read again, because the form may need more than the row, and so that it can catch up after a 409.
  const { data, error, isFetchedAfterMount } = useApi(
    get,
    Object.fromEntries(pathParameters(get.path).map((name) => [name, row[name as keyof Row]])),
  );
  const { time_zone } = useProfile();
  const mayUpdate = allowsRows(useCan(), update satisfies AccessRule, { lft: null, ...row });
  // What was read at an earlier opening may be from before a save.
  if (!isFetchedAfterMount) return null;

  if (mayUpdate && !error) {
    return (
      <FormDialog
        title={`Edit ${list.noun[0]}`}
        width={width}
        endpoint={update}
        initial={data as object}
        success={messages.updated}
        onClose={onClose}
      >
        {children}
      </FormDialog>
    );
  }
  const facts = Object.entries(list.columns).flatMap(([key, { label, kind }]) =>
    label ? [[label, formatCell(kind, row[key as keyof Row], row.time_zone ?? time_zone)] as const] : [],
  );
  return (
    <Modal open title={capitalised(list.noun[0])} footer={null} onCancel={onClose}>
      {error ? <p role="alert">{error.message}.</p> : <Facts items={Object.fromEntries(facts)} />}
    </Modal>
  );
}

/** A list whose rows are added and edited in a dialog. With `link`, a row opens its own page instead. */
export function ResourceList<Item extends Row, Params extends object, Create extends DataEndpoint>(
  props: ResourceListProps<Item, Params, Create>,
): ReactElement {
  const { resource, fields, initial, newLabel, dialogWidth, children, ...screen } = props;
  const [dialog, setDialog] = useState<'new' | Item>();
  const close = (): void => setDialog(undefined);
  const label = newLabel ?? `New ${resource.list.noun[0]}`;
  return (
    <>
      <ListScreen<Item, Params> {...screen} list={resource.list} export={resource.export} onOpen={setDialog}>
        <NewAction endpoint={resource.create} label={label} onClick={() => setDialog('new')} />
        {children}
        {resource.setActive && <EnableActions endpoint={resource.setActive} />}
        <DeleteAction endpoint={resource.delete} />
      </ListScreen>
      {dialog === 'new' && (
        <FormDialog
          title={label}
          width={dialogWidth}
          endpoint={resource.create}
          initial={initial}
          success={messages.added}
          onClose={close}
        >
          {fields(undefined)}
        </FormDialog>
      )}
      {typeof dialog === 'object' && (
        <RowDialog
          resource={resource as unknown as RowDialogProps['resource']}
          row={dialog}
          width={dialogWidth}
          onClose={close}
        >
          {fields(dialog)}
        </RowDialog>
      )}
    </>
  );
}
