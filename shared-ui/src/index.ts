export { ActivityLogList } from './activity/ActivityLogList';
export { AttachmentsCard } from './attachments/AttachmentsCard';
export { FileLinks } from './attachments/FileLinks';
export { CardGrid } from './dashboard/CardGrid';
export { type Figure, FiguresCard } from './dashboard/FiguresCard';
export { StackedBars } from './dashboard/StackedBars';
export { ApiForm } from './forms/ApiForm';
export { CustomFieldInputs } from './forms/CustomFieldInputs';
export { DialogButton } from './forms/DialogButton';
export { YesNoInput } from './forms/YesNoInput';
export { DateInput } from './forms/DateInput';
export { FieldRow, fieldsOf } from './forms/Field';
export { FileInput } from './forms/FileInput';
export { FormDialog } from './forms/FormDialog';
export {
  ChoiceInput,
  type Control,
  DecimalInput,
  NumberInput,
  TimeZoneInput,
  WordsInput,
} from './forms/inputs';
export { MomentInput } from './forms/MomentInput';
export { MultiPicker } from './forms/MultiPicker';
export { Picker } from './forms/Picker';
export { ReferenceInput } from './forms/ReferenceInput';
export { TimeInput } from './forms/TimeInput';
export { UnsavedWorkGuard, useAskToDiscard, useHasUnsavedWork, useUnsavedWork } from './forms/unsaved-work';
export { useDebounced } from './forms/use-debounced';
export { useDefaultChoice } from './forms/use-default-choice';
export { useDefaultContract } from './forms/use-default-contract';
export { ImportButton } from './import/ImportButton';
export { ImportFrame } from './import/ImportFrame';
export { useImportContract } from './import/use-import-contract';
export { BulkAction, DeleteAction, NewAction } from './list/actions/actions';
export { EnableActions } from './list/actions/EnableActions';
export { BulkFormAction, type OpenSelection, SelectionAction } from './list/actions/selection-actions';
export { useSelectableRows } from './list/actions/selectable';
export { SelectionMenu } from './list/actions/SelectionMenu';
export { SkippedRows } from './list/actions/SkippedRows';
export { allowsRows } from './list/actions/use-allowed';
export type { ListColumn } from './list/columns/list-columns';
export { PeriodFilter } from './list/filters/PeriodFilter';
export { useListContext } from './list/list-context';
export { ListScreen } from './list/ListScreen';
export { ResourceList } from './list/ResourceList';
export { useList } from './list/use-list';
export { listAddress } from './list/view/view-address';
export { messages } from './messages';
export { type AddressChanges, type AddressValues, useAddressValues } from './page/use-address-values';
export { useDownload } from './page/use-download';
export { Contacts } from './page/Contacts';
export { customColumnKinds, customFieldColumns } from './list/custom-field-columns';
export { SlaHolidays, SlaPauses, SlaTargetStatus, SlaTargetsTable, slaMargin } from './page/SlaWorking';
export { DueTimes } from './page/DueTimes';
export { Facts } from './page/Facts';
export { LinesTable } from './page/LinesTable';
export { LinkIfAllowed } from './page/LinkIfAllowed';
export { Loaded } from './page/Loaded';
export { Page } from './page/Page';
export { usePageReport } from './page/page-report';
export { PrintButton } from './page/PrintButton';
export { RecordPage, useRecordId } from './page/RecordPage';
export { ColumnLayout, Section, SplitLayout } from './page/Section';
export { Slot } from './page/Slot';
export { StatusPage } from './page/StatusPage';
export { StatusTag } from './page/StatusTag';
export { TestConnectionButton } from './page/TestConnectionButton';
export { Timeline } from './page/Timeline';
export { Photos } from './remarks/Photos';
export { RemarkFields, remarkValues } from './remarks/RemarkFields';
export { RemarkList } from './remarks/RemarkList';
export { Icon, type IconName } from './theme/Icon';
export { toast } from './theme/toast';
export {
  formatCount,
  formatDate,
  formatInstant,
  formatMinutes,
  formatMoney,
  formatMonth,
  formatNumber,
  formatPercent,
} from '@precinct/shared-api';
