import type {
  BatchEntry,
  BatchError,
  BatchFileType,
  BatchStatus,
  DefectSeverity,
  DefectStatus,
  Discounted,
  Finding,
  InboundOutcome,
  IncomingStatus,
  IncomingType,
  LmuContact,
  LmuNotification,
  LmuRequestStatus,
  SubmissionMode,
} from '@precinct/shared-api/suppliers';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Versioned } from '../../platform';

interface OfSupplier {
  contract_id: number;
  supplier_id: number;
}

export interface PricedLine extends Discounted {
  line_number: number;
  description: string;
  unit_of_measurement: string;
  quantity: string;
  net_amount: string;
  gst: string;
  total_price: string;
  part_location_id: number | null;
}

export interface Arrival extends OfSupplier {
  file_type: BatchFileType;
  file_name: string;
  submission_mode: 'Upload' | 'SFTP';
  created_by: number | null;
  created_at: string;
}

declare module '../../platform/db/tables' {
  interface Tables {
    defect_reports: Versioned &
      OfSupplier & {
        equipment_id: number;
        property_id: number;
        defect_number: string;
        status: DefectStatus;
        severity: DefectSeverity;
        finding: string;
        found_date: string;
        created_by: number;
      };
    lmu_requests: Versioned &
      OfSupplier & {
        equipment_id: number;
        property_id: number;
        defect_report_id: number | null;
        order_id: number | null;
        approval_request_number: string;
        status: LmuRequestStatus;
        status_remark: string | null;
        description: string;
        request_date: string;
        requested_name: string;
        requested_contact_no: string | null;
        total_net_amount: Generated<string>;
        gst: Generated<string>;
        total_price: Generated<string>;
        findings: Generated<Finding[]>;
        created_by: number;
      };
    lmu_request_lines: Versioned & PricedLine & { lmu_approval_request_id: number; sor_item_id: number };
    batches: Versioned &
      Arrival & {
        batch_no: string;
        batch_date: string;
        status: BatchStatus;
        content_hash: string;
        notices: Generated<string[]>;
        taken_count: Generated<number>;
        repeated_count: Generated<number>;
        batch_error_count: Generated<number>;
        gst: Generated<string>;
        total_price: Generated<string>;
        corrected_by_id: number | null;
        reviewer_id: number | null;
        reviewed_at: string | null;
      };
    inbound_logs: Arrival & {
      id: Generated<number>;
      outcome: InboundOutcome;
      message: string;
      batch_id: number | null;
    };
    incoming_documents: Versioned &
      OfSupplier & {
        property_id: number | null;
        equipment_id: number | null;
        batch_id: number | null;
        document_type: IncomingType;
        document_number: string;
        number_key: GeneratedAlways<string>;
        document_date: string;
        status: IncomingStatus;
        status_remark: string | null;
        remark: string | null;
        content_hash: string;
        net_amount: string;
        gst: string;
        total_price: string;
        findings: Generated<Finding[]>;
        submission_mode: SubmissionMode;
        created_by: number | null;
        created_at: string;
        accepted_by: number | null;
        was_booked: Generated<boolean>;
        is_withdrawn: Generated<boolean>;
        delivery_order_id: number | null;
        ap_invoice_id: number | null;
        credit_note_id: number | null;
      };
    incoming_document_lines: Versioned &
      PricedLine & {
        incoming_document_id: number;
        order_id: number;
        order_item_id: number | null;
        ap_invoice_line_id: number | null;
        sor_item_id: number | null;
        replacement_date: string | null;
      };
    batch_entries: Omit<BatchEntry, 'id' | 'contract_name' | 'block_number' | 'lift_number' | 'address'> & {
      id: Generated<number>;
      batch_id: number;
      content_hash: string | null;
      attachment_id: number | null;
    };
    batch_errors: Omit<BatchError, 'id'> & { id: Generated<number>; batch_id: number };
    sftp_sources: Versioned &
      OfSupplier & {
        host: string;
        port: number;
        username: string;
        host_key: string;
        folder: string;
        active: boolean;
      };
    sftp_states: {
      source_id: number;
      password: string | null;
      private_key: string | null;
      collected_at: string | null;
      collect_error: string | null;
    };
    sftp_files: { source_id: number; path: string; stamp: string; seen_at: string; is_collected: boolean };
    lmu_contacts: Versioned &
      Omit<LmuContact, 'id' | 'version' | 'contract_name' | 'property_name' | 'supplier_name'>;
    lmu_notifications: {
      id: Generated<number>;
      contract_id: number;
      property_id: number | null;
      supplier_id: number | null;
      topic: LmuNotification['topic'];
      subject: string;
      body: string;
      recipients: string;
      page: string | null;
      sender_id: number | null;
      sent_at: string;
    };
  }
}
