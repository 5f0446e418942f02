import { navisionApi } from '@precinct/shared-api/ledger';
import { useCan } from '@precinct/shared-auth';
import { FormDialog, SelectionAction } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { EXPORT_FILES } from '../addresses';
import { reportExports } from './report-exports';

/** The ledger's way to the accounting file, for the selected entries. */
export function ExportEntriesAction(): ReactElement {
  const navigate = useNavigate();
  const can = useCan();
  return (
    <SelectionAction endpoint={navisionApi.create} label="Export to accounting file" icon="download">
      {({ input, described, close }) => (
        <FormDialog
          title={`Export ${described}`}
          endpoint={navisionApi.create}
          initial={input}
          submitLabel="Make files"
          onClose={close}
          onSaved={(made) => {
            reportExports(made);
            if (made.exports.length > 0 && can('navision_file_listing:read')) void navigate(EXPORT_FILES);
          }}
        >
          <p>
            Each entry's whole journal goes into a pair of files for its contract. Drafts, and journals that
            are in an export already, are left out.
          </p>
        </FormDialog>
      )}
    </SelectionAction>
  );
}
