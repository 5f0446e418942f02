/** The places where a page shows UI that another remote owns, and the props that each gives its parts. */
export interface Slots {
  'dashboard.card': Record<string, never>;
  'case.related': {
    caseId: number;
    contractId: number;
    propertyId: number;
    /** The location's key, for permission checks within a subtree. */
    lft: string;
    description: string;
    spot: string | null;
    priority: string;
    serviceCategoryId: number | null;
    isOpen: boolean;
  };
  'equipment.related': {
    equipmentId: number;
    contractId: number;
    propertyId: number;
    lft: string;
    serviceCategoryId: number | null;
    /** It is neither retired nor replaced, so work can be raised on it. */
    isInUse: boolean;
  };
  'order.related': {
    orderId: number;
    contractId: number;
    lft: string;
  };
  /** The button that raises an order. */
  'order.raise': Record<string, never>;
  /** The buttons that edit, submit or vary an order. */
  'order.amend': { orderId: number };
  /** An order's delivery orders, with the button to record one. */
  'order.deliveries': { orderId: number };
  /** The list of LMU approval requests. This and the next three link within the viewer's section. */
  'lmu.requests': Record<string, never>;
  /** A request's page. The host draws the heading, and puts the actions in it. */
  'lmu.request': { requestId: number; area: 'actions' | 'body' };
  'lmu.defects': Record<string, never>;
  'lmu.defect': { defectId: number; area: 'actions' | 'body' };
  /** An order's DORJs and invoices, with the buttons to submit one, for a page that shows nothing else related. */
  'order.documents': Slots['order.related'];
  /** The list of DORJs and invoices. This and the next four link within the viewer's section too. */
  'lmu.documents': Record<string, never>;
  'lmu.document': { documentId: number; area: 'actions' | 'body' };
  'lmu.batches': Record<string, never>;
  'lmu.batch': { batchId: number; area: 'actions' | 'body' | 'logs' };
  'lmu.inbound-log': Record<string, never>;
  /** The list of maintenance claims, and one claim. They link within the viewer's section. */
  'claims.list': Record<string, never>;
  'claims.claim': { claimId: number; area: 'actions' | 'body' };
  /** The button that opens today's jobs on a page for phones. */
  'field.link': Record<string, never>;
  /** A contract's approval routes, or one of its supplier contract's. */
  'approval.routes': { contractId: number; supplierContractId?: number };
  /** The notification templates that hold on a contract, or the editor of one of them. */
  'notification.templates': { contractId: number; opened?: number | 'new' };
  /** The button that opens a record's audit history. `table` is where the record is stored. */
  'record.history': { table: string; id: number };
  /** A document's approvals, with the buttons to decide. */
  'approval.panel': { documentType: string; documentId: number };
  /** A programme's schedules, or the assets or places that it is for with their last and next jobs. */
  'programme.schedules': { contractId: number; programmeId: number; view: 'schedules' | 'subjects' };
  /** A job's page, for a section that lists jobs under an address of its own. The host draws the heading. */
  'job.page': { jobId: number };
}
