import { importMessages } from '@precinct/shared-api';
import { attachmentMessages } from '@precinct/shared-api/platform';

/** The product's fixed wording. The odd grammar is specified. */
export const messages = {
  added: 'Successfully added',
  updated: 'Successfully updated',
  deleted: 'Successfully deleted',
  imported: 'Successfully imported',
  assigned: 'Successfully assigned',
  cloned: 'Successfully clone',
  scheduled: 'Successfully scheduled',
  noStatus: 'Please select a status',
  massPrintFailed: "Can't Mass Print items",
  noSelection: 'Please select a item',
  confirmDelete: 'Are you sure you want to delete This Item?',
  deleteFailed: "Can't delete items!",
  importFailed: "Can't import data!",
  import: importMessages,
  attachment: {
    ...attachmentMessages,
    loadFailed: 'Can not load the Attachments',
    downloadFailed: 'Can not download file',
    downloaded: 'Download attachment successfully!',
    deleted: 'Successfully deleted attachment',
  },
} as const;
